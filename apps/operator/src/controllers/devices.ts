// The life of a replica's device, for every kind that has any: its key, its record in the ledger, and its removal.
import { messageOf } from "@taildeck/kube/errors";
import type { Report } from "@taildeck/reconcile/common/report";
import type { KubeObject, Secret } from "@taildeck/reconcile/kubernetes/types";
import { authKeyOf } from "@taildeck/reconcile/proxy/config";
import { devicesIn, devicesToRecord } from "@taildeck/reconcile/proxy/device-record";
import { deviceTagsReport } from "@taildeck/reconcile/proxy/device-tags";
import {
  type Layout,
  ordinalsIn,
  ordinalsMountedBy,
  podNameIn,
  type StoredReplica,
  stoppedReplicas,
} from "@taildeck/reconcile/proxy/layout";
import type { Replica } from "@taildeck/reconcile/proxy/replica";
import { tailnetOf } from "@taildeck/reconcile/proxy/spec";
import { deviceIdOf } from "@taildeck/reconcile/proxy/state";
import { compact, difference, partition, uniq } from "es-toolkit";
import type { Context } from "../context.ts";
import type { Pass, Reconciled } from "../runtime/pass.ts";
import type { TailnetConnection } from "../tailnets/connection.ts";

/** A state Secret can go before we have read it: a foreground deletion, Argo CD's default, takes those that have an owner. */
export function recordDevices(
  kind: string,
  owner: KubeObject & { spec: { tailnet?: string } },
  { cluster, ledger }: Context,
  layout: Layout,
): Promise<void> {
  const { name, uid } = owner.metadata;
  return ledger.recordDevices(uid, {
    owner: { kind, name, tailnet: tailnetOf(owner) },
    devices: devicesToRecord(layout, cluster.replicasIn(layout), ledger.devicesOf(owner)),
  });
}

export function tagsReport(link: TailnetConnection | undefined, tags: string[], replicas: Replica[]): Report {
  const ids = compact(replicas.map(({ state }) => deviceIdOf(state)));
  return deviceTagsReport(
    tags,
    ids.map((id) => link?.device(id)),
  );
}

interface Keys {
  link: TailnetConnection;
  tags: string[];
  /** The replica's config Secret, with this key or with none. */
  configOf(replica: StoredReplica, authKey: string | undefined): Secret;
}

/** Writes each replica's config. One that cannot get a key holds up no other, so its failure is left for the caller to throw last. */
export async function writeConfigs<T extends Reconciled>(
  pass: Pass<T>,
  { cluster, authKeys }: Context,
  layout: Layout,
  { link, tags, configOf }: Keys,
): Promise<{ canStart: boolean; failure?: unknown }> {
  async function write(replica: StoredReplica): Promise<void> {
    // It throws if the name is taken, before a key is made.
    const configSecret = pass.currentOf(cluster.secrets, configOf(replica, undefined));
    const name = podNameIn(layout, replica.ordinal);
    await authKeys.provide(
      { link, name, tags, configSecret, stateSecret: replica.secrets.state, signal: pass.signal },
      (authKey) => pass.ensure(cluster.secrets, configOf(replica, authKey)),
    );
  }
  const failures: unknown[] = [];
  for (const ordinal of ordinalsIn(layout))
    await write(cluster.replicaIn(layout, ordinal)).catch((error) => failures.push(error));
  // Every Pod mounts every config, and cannot start while one is missing.
  // Nor is a blank one of use to a Pod that has yet to log in.
  const canStart = ordinalsIn(layout).every((ordinal) => {
    const { pod, state, secrets } = cluster.replicaIn(layout, ordinal);
    return secrets.config && (pod || deviceIdOf(state) || authKeyOf(secrets.config));
  });
  return { canStart, failure: failures[0] };
}

async function deleteDevices<T extends Reconciled>(
  pass: Pass<T>,
  { tailnets, ledger }: Context,
  tailnet: string,
  ids: string[],
): Promise<void> {
  if (ids.length === 0) return;
  const link = tailnets.forCleanup(tailnet);
  if (link) for (const id of ids) await link.client.deleteDevice(id, pass.signal);
  else
    await pass.warn(
      "DevicesLeftBehind",
      `Tailnet "${tailnet}" is gone; delete devices ${ids.join(", ")} in the Tailscale admin console`,
    );
  const { uid } = pass.object.metadata;
  const record = ledger.deviceRecord(uid);
  if (record) await ledger.recordDevices(uid, { ...record, devices: difference(record.devices, ids) });
}

/** The key expires anyway, so a failure holds nothing up. */
async function revokeKeys<T extends Reconciled>(
  pass: Pass<T>,
  { tailnets }: Context,
  tailnet: string,
  secrets: Secret[],
): Promise<void> {
  for (const key of secrets.flatMap((secret) => authKeyOf(secret) ?? [])) {
    await tailnets
      .get(tailnet)
      ?.link?.client.revokeAuthKey(key, pass.signal)
      .catch((error) => pass.log.warn({ cause: messageOf(error) }, "cannot revoke an unused auth key"));
  }
}

/** Deletes the devices and keys that the Secrets name, and then the Secrets. Their Pods must be gone. */
export async function retire<T extends Reconciled>(
  pass: Pass<T>,
  context: Context,
  tailnet: string,
  secrets: Secret[],
): Promise<void> {
  await deleteDevices(pass, context, tailnet, devicesIn(secrets));
  await revokeKeys(pass, context, tailnet, secrets);
  for (const secret of secrets) await pass.remove(context.cluster.secrets, secret);
}

const secretsOf = (replicas: StoredReplica[]): Secret[] =>
  uniq(replicas.flatMap(({ secrets }) => compact([secrets.state, secrets.config])));

/**
 * Retires the replicas that scaling down has stopped. One whose config other Pods still mount has to wait,
 * unless its kind has a `blankConfig` to leave in its place.
 */
export async function retireSurplus<T extends Reconciled>(
  pass: Pass<T>,
  context: Context,
  layout: Layout,
  tailnet: string,
  blankConfig?: (ordinal: number) => Secret,
): Promise<void> {
  const { cluster } = context;
  const statefulSet = cluster.statefulSetIn(layout);
  const pods = [statefulSet?.spec.template.spec, ...cluster.replicasIn(layout).map(({ pod }) => pod?.spec)];
  const mounted = uniq(pods.flatMap((pod) => ordinalsMountedBy(layout, pod)));
  const [spare, unused] = partition(
    stoppedReplicas(layout, cluster.replicasIn(layout, mounted), statefulSet),
    ({ ordinal }) => mounted.includes(ordinal),
  );
  await retire(pass, context, tailnet, secretsOf(unused));
  if (!blankConfig) return;
  for (const { ordinal, secrets } of spare) {
    await retire(pass, context, tailnet, compact([secrets.state]));
    await revokeKeys(pass, context, tailnet, compact([secrets.config]));
    await pass.ensure(cluster.secrets, blankConfig(ordinal));
  }
}

/** Deletes the StatefulSet. True once its Pods are gone too, since a Pod that lives can still register a device. */
export async function stopReplicas<T extends Reconciled>(
  pass: Pass<T>,
  { cluster }: Context,
  layout: Layout,
): Promise<boolean> {
  const statefulSets = () => cluster.childrenOf(layout.parent).statefulSets;
  for (const statefulSet of statefulSets())
    await pass.remove(cluster.statefulSets, statefulSet, "Foreground");
  return statefulSets().length === 0 && !cluster.replicasIn(layout).some(({ pod }) => pod);
}

/** True once the replicas, their Secrets and every device that the owner ever had are gone. */
export async function retireAll<T extends Reconciled>(
  pass: Pass<T>,
  context: Context,
  layout: Layout,
  tailnet: string,
): Promise<boolean> {
  if (!(await stopReplicas(pass, context, layout))) return false;
  await retire(pass, context, tailnet, secretsOf(context.cluster.replicasIn(layout)));
  await deleteDevices(pass, context, tailnet, context.ledger.devicesOf(pass.object));
  await context.ledger.recordDevices(pass.object.metadata.uid, undefined);
  return true;
}
