import { setTimeout as delay } from "node:timers/promises";
import { type Informer, messageOf, WorkQueue } from "@taildeck/kube";
import { type IdentityPlan, Label, operatorConfigMap, planIdentity } from "@taildeck/reconcile/common";
import { kindOfParent } from "@taildeck/reconcile/kinds";
import { type KubeObject, labelOf } from "@taildeck/reconcile/kubernetes";
import { parentOf, proxyStateOf } from "@taildeck/reconcile/proxy";
import { Writer } from "./runtime/writer.ts";
import type { OperatorReplica } from "./state/replica.ts";

const { name, idKey, clusterKey, settingsKey } = operatorConfigMap;
const retryMs = 5_000;

/** Works out the operator ID, and throws if a setting contradicts the cluster. */
export function identityOf({
  config,
  clusterUid,
  cluster,
  ledger,
}: OperatorReplica): Exclude<IdentityPlan, { is: "refused" }> {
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

/** Keeps the ID, its cluster and the settings in the ConfigMap from which the API previews. Resolves once they are stored. */
export async function publishIdentity(
  { kube, cluster, config: { settings }, clusterUid, log, signal }: OperatorReplica,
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
