import { setTimeout as delay } from "node:timers/promises";
import type { Informer } from "@taildeck/kube/informer";
import { Label } from "@taildeck/reconcile/common/names";
import { kindOfParent } from "@taildeck/reconcile/kinds/table";
import { labelOf } from "@taildeck/reconcile/kubernetes/objects";
import type { KubeObject } from "@taildeck/reconcile/kubernetes/types";
import { parentOf } from "@taildeck/reconcile/proxy/parent";
import { Writer } from "./runtime/writer.ts";
import type { OperatorReplica } from "./state/replica.ts";

const lookEveryMs = 250;

/** What belongs to a proxy that we would make again. A certificate is no part of a device's identity. */
function isOfOurProxy(child: KubeObject): boolean {
  return !labelOf(child, Label.domain) && kindOfParent(parentOf(child)) !== undefined;
}

/** Makes a copy's proxies forget that they are the original's devices, without a word to the tailnet. Safe to repeat. */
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
