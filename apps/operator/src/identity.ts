import { setTimeout as delay } from "node:timers/promises";
import { messageOf } from "@taildeck/kube/errors";
import type { Informer } from "@taildeck/kube/informer";
import { WorkQueue } from "@taildeck/kube/work-queue";
import { type IdentityPlan, planIdentity } from "@taildeck/reconcile/identity";
import { labelOf } from "@taildeck/reconcile/kubernetes/objects";
import type { KubeObject } from "@taildeck/reconcile/kubernetes/types";
import { Label } from "@taildeck/reconcile/names";
import { parentOf } from "@taildeck/reconcile/proxy/parent";
import { proxyStateOf } from "@taildeck/reconcile/proxy/state";
import { operatorConfigMap } from "@taildeck/reconcile/settings";
import type { Replica } from "./context.ts";
import { Writer } from "./runtime/writer.ts";

const { name, idKey, clusterKey, settingsKey } = operatorConfigMap;
const retryMs = 5_000;
const lookEveryMs = 250;

/** Throws for a setting that contradicts the cluster. */
export function identityOf({
  config,
  clusterUid,
  cluster,
  ledger,
}: Replica): Exclude<IdentityPlan, { is: "refused" }> {
  const stored = cluster.configMaps.get(cluster.keyOf(name))?.data;
  const officialState = cluster.secrets.get(cluster.keyOf(config.officialSecretName));
  const identity = planIdentity({
    clusterUid,
    namespace: cluster.namespace,
    stored: { operatorId: stored?.[idKey] || undefined, clusterUid: stored?.[clusterKey] },
    configuredId: config.operatorId,
    officialId: officialState && proxyStateOf(officialState).profile?.nodeId,
    restoredAs: config.restoredAs,
    ownsServices: !ledger.isEmpty,
  });
  if (identity.is === "refused") throw new Error(identity.cause);
  return identity;
}

/** What belongs to a proxy that we would make again. A certificate is no part of a device's identity. */
function isOfOurProxy(child: KubeObject): boolean {
  const { type = "" } = parentOf(child) ?? {};
  const types = ["svc", "ingress", "connector", "proxygroup", "recorder", "peerrelay"];
  return !labelOf(child, Label.domain) && types.includes(type);
}

/** Makes a copy's proxies forget that they are the original's devices, without a word to the tailnet. Safe to repeat. */
export async function shedDevices({ kube, cluster, ledger, signal }: Replica): Promise<void> {
  const writer = new Writer(kube, signal);
  const removeAll = async <T extends KubeObject>(cache: Informer<T>, propagation?: "Foreground") => {
    const ours = () => cache.list().filter(isOfOurProxy);
    for (; ours().length; await delay(lookEveryMs, undefined, { signal }))
      for (const child of ours()) await writer.remove(cache, child, propagation);
  };
  await removeAll(cluster.statefulSets, "Foreground");
  // A backup may bring Pods without their StatefulSet, and while a Pod lives it can write its identity back.
  await removeAll(cluster.pods);
  await removeAll(cluster.recorderPods);
  await removeAll(cluster.secrets);
  await ledger.forgetDevices();
}

/** Keeps the ID, its cluster and the settings in the ConfigMap from which the API previews. Resolves once they are stored. */
export async function publishIdentity(
  { kube, cluster, config: { settings }, clusterUid, log, signal }: Replica,
  operatorId: string,
): Promise<WorkQueue> {
  const publish = () =>
    new Writer(kube, signal).ensure(cluster.configMaps, {
      metadata: { name, namespace: settings.namespace },
      data: { [idKey]: operatorId, [clusterKey]: clusterUid, [settingsKey]: JSON.stringify(settings) },
    });
  await publish();

  const queue = new WorkQueue({
    name: "ConfigMap",
    concurrency: 1,
    async work() {
      await publish().catch((error) => {
        log.warn({ cause: messageOf(error) }, "cannot publish the operator's settings");
        queue.addAfter(name, retryMs);
      });
    },
  });
  cluster.configMaps.onChange(({ object }) => object.metadata.name === name && queue.add(name));
  queue.start();
  return queue;
}
