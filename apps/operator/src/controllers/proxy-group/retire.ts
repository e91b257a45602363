import { groupParent } from "@taildeck/reconcile/proxy/parent";
import { deviceIdsOf } from "@taildeck/reconcile/proxy/state";
import { replicaCountOf, tailnetOf } from "@taildeck/reconcile/proxy-group/names";
import { type Replica, unusedReplicas } from "@taildeck/reconcile/proxy-group/replicas";
import type { ProxyGroup } from "@taildeck/reconcile/schemas/proxy-group";
import { difference, union } from "es-toolkit";
import type { Context } from "../../context.ts";
import type { Pass } from "../../runtime/pass.ts";
import { deleteDevices, revokeUnusedKeys } from "../devices.ts";
import { syncGroupMetrics } from "./metrics.ts";

const devicesOf = (replicas: Replica[]): string[] =>
  replicas.flatMap(({ state }) => (state ? deviceIdsOf(state) : []));

/** A foreground deletion, Argo CD's default, takes the state Secrets before we can read them. */
export function recordDevices(group: ProxyGroup, { cluster, ledger }: Context): Promise<void> {
  return ledger.recordDevices(group, union(ledger.devicesOf(group), devicesOf(cluster.replicasOf(group))));
}

async function deleteGroupDevices(pass: Pass<ProxyGroup>, context: Context, ids: string[]): Promise<void> {
  const group = pass.object;
  await deleteDevices(pass, context, tailnetOf(group), ids);
  await context.ledger.recordDevices(group, difference(context.ledger.devicesOf(group), ids));
}

/** For replicas whose Pods are gone, and so can neither use their devices nor register new ones. */
async function retire(pass: Pass<ProxyGroup>, context: Context, replicas: Replica[]): Promise<void> {
  const { cluster } = context;
  await deleteGroupDevices(pass, context, devicesOf(replicas));
  for (const { ordinal } of replicas) {
    const { state, config } = cluster.secretsOfReplica(pass.object, ordinal);
    await revokeUnusedKeys(pass, context, tailnetOf(pass.object), [config]);
    for (const secret of [state, config]) if (secret) await pass.remove(cluster.secrets, secret);
  }
}

export async function retireSurplus(pass: Pass<ProxyGroup>, context: Context): Promise<void> {
  const { cluster } = context;
  const group = pass.object;
  const statefulSet = cluster.statefulSets.get(cluster.keyOf(group.metadata.name));
  await retire(pass, context, unusedReplicas(cluster.replicasOf(group), replicaCountOf(group), statefulSet));
}

/** True once nothing is left but what garbage collection removes. */
export async function tearDownGroup(pass: Pass<ProxyGroup>, context: Context): Promise<boolean> {
  const { cluster, ledger } = context;
  const group = pass.object;
  await syncGroupMetrics(pass, context);
  const statefulSets = () => cluster.childrenOf(groupParent(group.metadata.name)).statefulSets;
  for (const statefulSet of statefulSets())
    await pass.remove(cluster.statefulSets, statefulSet, "Foreground");
  const replicas = cluster.replicasOf(group);
  if (statefulSets().length || replicas.some(({ pod }) => pod)) return false;
  await retire(pass, context, replicas);
  await deleteGroupDevices(pass, context, ledger.devicesOf(group));
  return true;
}
