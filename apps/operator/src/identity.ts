import { messageOf, WorkQueue } from "@taildeck/kube";
import { type IdentityPlan, operatorConfigMap, planIdentity } from "@taildeck/reconcile/common";
import { proxyStateOf } from "@taildeck/reconcile/proxy";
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
