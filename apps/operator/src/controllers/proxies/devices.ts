// A replica's device, for every kind that has any: its record in the ledger, its status and its removal.

import { messageOf } from "@taildeck/kube";
import type { ClusterView } from "@taildeck/reconcile/cluster";
import {
  ConditionType,
  Finalizer,
  type ProxyKind,
  type Report,
  type ReportedCondition,
} from "@taildeck/reconcile/common";
import {
  conditionOf,
  type HasConditions,
  hasFinalizer,
  type KubeObject,
  type Secret,
} from "@taildeck/reconcile/kubernetes";
import {
  authKeyOf,
  type DesiredProxies,
  deviceIdOf,
  devicesIn,
  devicesToRecord,
  deviceTagsReport,
  type Layout,
  ordinalsMountedBy,
  type Replica,
  runningCondition,
  type StoredReplica,
  stoppedReplicas,
  tailnetOf,
} from "@taildeck/reconcile/proxy";
import { compact, difference, partition, uniq } from "es-toolkit";
import type { Context } from "../../runtime/context.ts";
import type { Pass, Reconciled } from "../../runtime/pass.ts";

type OnTailnet = Reconciled & { spec: { tailnet?: string } };

/**
 * Adds the finalizer and records the devices, whether or not the spec can be applied. A state Secret can go before we
 * have read it: a foreground deletion, which is Argo CD's default, takes those that have an owner.
 */
export async function trackDevices<T extends Reconciled>(
  pass: Pass<T>,
  context: Context,
  kind: ProxyKind<T>,
  layout: Layout,
): Promise<void> {
  const { view, ledger } = context;
  const owner = pass.object;
  const tailnet = kind.tailnetOf(owner);

  await pass.addFinalizer(Finalizer.default);
  await ledger.recordDevices(owner.metadata.uid, {
    owner: { kind: kind.name, name: owner.metadata.name, tailnet },
    devices: devicesToRecord(layout, view.replicasIn(layout), ledger.devicesOf(owner)),
  });
  pass.report(tagsReport(kind, owner, view.replicasIn(layout), context));
}

/** Whether the replicas' devices have the tags that their owner asks for. */
export function tagsReport<T extends KubeObject>(
  kind: ProxyKind<T>,
  owner: T,
  replicas: Replica[],
  { tailnets, settings }: Context,
): Report {
  const connection = tailnets.get(kind.tailnetOf(owner))?.connection;
  const devices = compact(replicas.map(({ state }) => deviceIdOf(state))).map((id) => connection?.device(id));
  return deviceTagsReport(kind.tagsOf(owner, settings), devices);
}

/** Whether the replicas run. It says nothing of an object that has never had a StatefulSet. */
export function runningConditions(
  owner: HasConditions,
  layout: Layout,
  view: ClusterView,
): ReportedCondition[] {
  const hasRun = view.statefulSetIn(layout) || conditionOf(owner, ConditionType.proxyRunning);
  return hasRun ? [runningCondition(view.wantedReplicasIn(layout))] : [];
}

async function deleteDevices(
  pass: Pass,
  { tailnets, ledger }: Context,
  tailnet: string,
  ids: string[],
): Promise<void> {
  if (ids.length === 0) return;
  const connection = tailnets.forCleanup(tailnet);
  if (connection) for (const id of ids) await connection.client.deleteDevice(id, pass.signal);
  else
    await pass.warn(
      "DevicesLeftBehind",
      `Tailnet "${tailnet}" is gone; delete devices ${ids.join(", ")} in the Tailscale admin console`,
    );
  const { uid } = pass.object.metadata;
  const record = ledger.deviceRecord(uid);
  if (record) await ledger.recordDevices(uid, { ...record, devices: difference(record.devices, ids) });
}

/** Revokes the unused auth keys in these Secrets. A failure is only logged, since the keys expire anyway. */
async function revokeKeys(
  pass: Pass,
  { tailnets }: Context,
  tailnet: string,
  secrets: Secret[],
): Promise<void> {
  for (const key of secrets.flatMap((secret) => authKeyOf(secret) ?? [])) {
    await tailnets
      .get(tailnet)
      ?.connection?.client.revokeAuthKey(key, pass.signal)
      .catch((error) => pass.log.warn({ cause: messageOf(error) }, "cannot revoke an unused auth key"));
  }
}

/** Deletes the devices and keys that the Secrets name, and then the Secrets. Their Pods must be gone. */
export async function retire(
  pass: Pass,
  context: Context,
  tailnet: string,
  secrets: Secret[],
): Promise<void> {
  await deleteDevices(pass, context, tailnet, devicesIn(secrets));
  await revokeKeys(pass, context, tailnet, secrets);
  await pass.remove(context.cluster.secrets, ...secrets);
}

const secretsOf = (replicas: StoredReplica[]): Secret[] =>
  uniq(replicas.flatMap(({ secrets }) => compact([secrets.state, secrets.config])));

/**
 * Retires the replicas that scaling down has stopped. One whose config other Pods still mount has to wait,
 * unless its kind has a `spareConfig` to leave in its place.
 */
export async function retireSurplus(pass: Pass, context: Context, plan: DesiredProxies): Promise<void> {
  const { cluster, view } = context;
  const { layout, tailnet, spareConfig } = plan;
  const statefulSet = view.statefulSetIn(layout);
  const pods = [statefulSet?.spec.template.spec, ...view.replicasIn(layout).map(({ pod }) => pod?.spec)];
  const mounted = uniq(pods.flatMap((pod) => ordinalsMountedBy(layout, pod)));
  const [spare, unused] = partition(
    stoppedReplicas(layout, view.replicasIn(layout, mounted), statefulSet),
    ({ ordinal }) => mounted.includes(ordinal),
  );
  await retire(pass, context, tailnet, secretsOf(unused));
  if (!spareConfig) return;
  for (const { ordinal, secrets } of spare) {
    await retire(pass, context, tailnet, compact([secrets.state]));
    await revokeKeys(pass, context, tailnet, compact([secrets.config]));
    await pass.ensure(cluster.secrets, spareConfig(ordinal));
  }
}

/** Deletes the StatefulSet, and resolves to true once its Pods are gone too, since a running Pod can still register a device. */
export async function stopReplicas(pass: Pass, { cluster, view }: Context, layout: Layout): Promise<boolean> {
  const statefulSets = () => view.childrenOf(layout.parent).statefulSets;
  await pass.remove(cluster.statefulSets, ...statefulSets());
  return statefulSets().length === 0 && !view.replicasIn(layout).some(({ pod }) => pod);
}

/** Resolves to true once the replicas, their Secrets and every device that the owner ever had are gone. */
export async function retireAll(pass: Pass<OnTailnet>, context: Context, layout: Layout): Promise<boolean> {
  const tailnet = tailnetOf(pass.object);
  if (!hasFinalizer(pass.object, Finalizer.default)) return true;
  if (!(await stopReplicas(pass, context, layout))) return false;
  await retire(pass, context, tailnet, secretsOf(context.view.replicasIn(layout)));
  await deleteDevices(pass, context, tailnet, context.ledger.devicesOf(pass.object));
  await context.ledger.recordDevices(pass.object.metadata.uid, undefined);
  return true;
}
