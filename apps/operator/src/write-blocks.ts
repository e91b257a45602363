// What forbids even the leader to write: a restore that nobody has explained, or the official operator.

import { Label, officialOperatorBlock, operatorConfigMap, type WriteBlock } from "@taildeck/reconcile/common";
import { pods } from "@taildeck/reconcile/kubernetes";
import { officialContainerOf, runningOfficialOf } from "@taildeck/reconcile/official";
import { identityOf } from "./identity.ts";
import { retryThroughOutage } from "./runtime/retry.ts";
import type { OperatorReplica } from "./state/replica.ts";

function officialDeploymentBlock({ config, cluster }: OperatorReplica): WriteBlock | undefined {
  const official = runningOfficialOf(cluster.deployments.list());
  return official && !config.observeOnly ? officialOperatorBlock(official) : undefined;
}

/** The official operator goes on writing until its Pod has ended, some time after it is scaled to 0. */
async function officialPodBlock(replica: OperatorReplica): Promise<WriteBlock | undefined> {
  const { config, kube, cluster, signal } = replica;
  if (config.observeOnly) return undefined;
  const scope = {
    namespace: cluster.namespace,
    labelSelector: `!${Label.managed}`,
    fieldSelector: "status.phase!=Succeeded,status.phase!=Failed",
  };
  const { items } = await retryThroughOutage("list Pods", replica, () => kube.list(pods, scope, { signal }));
  const pod = items.find(({ spec }) => officialContainerOf(spec));
  return pod && officialOperatorBlock(pod);
}

/** Returns what keeps the operator from writing now, and rejects if a setting contradicts the cluster. */
export async function writeBlockOf(replica: OperatorReplica): Promise<WriteBlock | undefined> {
  const identity = identityOf(replica);
  if (identity.is === "blocked") return identity.block;
  return officialDeploymentBlock(replica) ?? officialPodBlock(replica);
}

/** Calls back, with the cause, as soon as the caches show that a block has begun. */
export function onWriteBlock(replica: OperatorReplica, listener: (cause: string) => void): void {
  const { cluster, clusterUid } = replica;
  const checkOfficial = () => {
    const block = officialDeploymentBlock(replica);
    if (block) listener(block.message);
  };
  cluster.deployments.onChange(checkOfficial);
  cluster.configMaps.onChange(({ after }) => {
    const boundTo =
      after?.metadata.name === operatorConfigMap.name && after.data?.[operatorConfigMap.clusterKey];
    if (boundTo && boundTo !== clusterUid)
      listener("A backup of another cluster is being restored into this one.");
  });
  checkOfficial();
}
