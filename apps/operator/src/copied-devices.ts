import { setTimeout as delay } from "node:timers/promises";
import type { Informer } from "@taildeck/kube";
import { Label } from "@taildeck/reconcile/common";
import { kindOfParent } from "@taildeck/reconcile/kinds";
import { type KubeObject, labelOf } from "@taildeck/reconcile/kubernetes";
import { parentOf } from "@taildeck/reconcile/proxy";
import { Writer } from "./runtime/writer.ts";
import type { OperatorReplica } from "./state/replica.ts";

const lookEveryMs = 250;

/** Whether the child belongs to a proxy that the operator would create again. Certificates stay, as they identify no device. */
function isOfOurProxy(child: KubeObject): boolean {
  return !labelOf(child, Label.domain) && kindOfParent(parentOf(child)) !== undefined;
}

/** In a cluster restored as a copy, deletes the state that makes proxies the original's devices. It calls no tailnet, and is safe to repeat. */
export async function forgetCopiedDevices({ kube, cluster, ledger, signal }: OperatorReplica): Promise<void> {
  const writer = new Writer(kube, signal);
  const removeAll = async <T extends KubeObject>(cache: Informer<T>) => {
    const ours = () => cache.list().filter(isOfOurProxy);
    for (; ours().length; await delay(lookEveryMs, undefined, { signal }))
      for (const child of ours()) await writer.remove(cache, child);
  };
  await removeAll(cluster.statefulSets);
  // A backup may bring Pods without their StatefulSet, and while a Pod lives it can write its identity back.
  await removeAll(cluster.pods);
  await removeAll(cluster.recorderPods);
  await removeAll(cluster.secrets);
  await ledger.forgetDevices();
}
