// What forbids even the leader to write: a restore that nobody has explained, or the official operator.

import { Label } from "@taildeck/reconcile/common/names";
import { type Hold, officialOperatorHold } from "@taildeck/reconcile/common/operator-state";
import { operatorConfigMap } from "@taildeck/reconcile/common/settings";
import { pods } from "@taildeck/reconcile/kubernetes/resources";
import { officialContainerOf, runningOfficialOf } from "@taildeck/reconcile/official/deployment";
import type { OperatorReplica } from "./context.ts";
import { identityOf } from "./identity.ts";
import { persist } from "./runtime/persist.ts";

function officialDeploymentHold({ config, cluster }: OperatorReplica): Hold | undefined {
  const official = runningOfficialOf(cluster.deployments.list());
  return official && !config.observeOnly ? officialOperatorHold(official) : undefined;
}

/** It goes on writing until its Pod has ended, some time after it is scaled to 0. */
async function officialPodHold(replica: OperatorReplica): Promise<Hold | undefined> {
  const { config, kube, cluster, signal } = replica;
  if (config.observeOnly) return undefined;
  const scope = {
    namespace: cluster.namespace,
    labelSelector: `!${Label.managed}`,
    fieldSelector: "status.phase!=Succeeded,status.phase!=Failed",
  };
  const { items } = await persist("list Pods", replica, () => kube.list(pods, scope, { signal }));
  const pod = items.find(({ spec }) => officialContainerOf(spec));
  return pod && officialOperatorHold(pod);
}

/** Rejects for a setting that contradicts the cluster. */
export async function holdOf(replica: OperatorReplica): Promise<Hold | undefined> {
  const identity = identityOf(replica);
  if (identity.is === "held") return identity.hold;
  return officialDeploymentHold(replica) ?? officialPodHold(replica);
}

/** Calls back, with the cause, as soon as the caches show that a hold has begun. */
export function onHold(replica: OperatorReplica, listener: (cause: string) => void): void {
  const { cluster, clusterUid } = replica;
  const checkOfficial = () => {
    const hold = officialDeploymentHold(replica);
    if (hold) listener(hold.message);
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
