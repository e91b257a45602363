// Cleans up after an object whose finalizer was removed by force. The work is keyed by UID
// and not left to the kind's controller, because another object of the same name may exist by now.

import { messageOf, WorkQueue } from "@taildeck/kube";
import type { ProxyKind } from "@taildeck/reconcile/common";
import { proxyKinds } from "@taildeck/reconcile/kinds";
import type { Secret } from "@taildeck/reconcile/kubernetes";
import {
  type DeviceRecord,
  devicesIn,
  isUncollected,
  parentFor,
  planAbandoned,
} from "@taildeck/reconcile/proxy";
import type { Context } from "../../runtime/context.ts";
import { Writer } from "../../runtime/writer.ts";
import { removeMetrics } from "./metrics.ts";

const lookAgainMs = 500;
const owningKinds: ProxyKind[] = proxyKinds.filter(({ recordsDevices }) => recordsDevices);

export function sweepAbandonedDevices(context: Context): WorkQueue {
  const { kube, cluster, ledger, tailnets, log, signal } = context;
  const caches = owningKinds.map((kind) => cluster.of(kind));

  /** Whether garbage collection is still at work, or a running Pod may yet write a new device to its Secret. */
  function isUnsettled(uid: string, record: DeviceRecord): boolean {
    const canLogIn = (secret: Secret) =>
      devicesIn([secret]).length === 0 &&
      [cluster.pods, cluster.recorderPods].some((pods) => pods.get(cluster.keyOf(secret.metadata.name)));
    return cluster.secrets
      .list()
      .some(
        (secret) =>
          secret.metadata.ownerReferences?.some((owner) => owner.uid === uid) ||
          (isUncollected(secret, record) && canLogIn(secret)),
      );
  }

  /** Finds the devices' tailnet when the record names no owner. An unreachable tailnet is an error only if no other has them. */
  async function tailnetListing(ids: string[]): Promise<string | undefined> {
    const answers = await Promise.allSettled(
      tailnets.names.map(async (tailnet) => {
        const devices = (await tailnets.forCleanup(tailnet)?.client.listDevices(signal)) ?? [];
        return devices.some(({ nodeId }) => ids.includes(nodeId)) ? tailnet : undefined;
      }),
    );
    for (const answer of answers)
      if (answer.status === "fulfilled" && answer.value !== undefined) return answer.value;
    for (const answer of answers) if (answer.status === "rejected") throw answer.reason;
    return undefined;
  }

  async function deleteDevices({ owner }: DeviceRecord, ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    const tailnet = owner?.tailnet ?? (await tailnetListing(ids));
    if (tailnet === undefined) return;
    const connection = tailnets.forCleanup(tailnet);
    if (connection) for (const id of ids) await connection.client.deleteDevice(id, signal);
    else log.warn({ tailnet, ids }, "the Tailnet is gone; delete these devices in the admin console");
  }

  /** Both the owner and the Secrets are read afresh, since a cache that is wrong must not cost a proxy its device. */
  async function sweep(uid: string): Promise<void> {
    const record = ledger.deviceRecord(uid);
    if (!record || caches.some((cache) => cache.list().some(({ metadata }) => metadata.uid === uid))) return;
    if (isUnsettled(uid, record)) return queue.addAfter(uid, lookAgainMs);
    const { owner } = record;
    const kind = owningKinds.find(({ name }) => name === owner?.kind);
    const namesake = owner && kind && (await kube.get(kind.resource, { name: owner.name }, { signal }));
    if (namesake?.metadata.uid === uid) return;

    await cluster.secrets.catchUp();
    if (isUnsettled(uid, record)) return queue.addAfter(uid, lookAgainMs);
    const { devices, secrets } = planAbandoned(record, cluster.secrets.list(), {
      isReplaced: Boolean(namesake),
    });
    await deleteDevices(record, devices);
    const writer = new Writer(kube, signal);
    await writer.remove(cluster.secrets, ...secrets);
    if (owner && kind && !namesake)
      await removeMetrics(writer, context, parentFor(kind.parentLabels, { metadata: owner }));
    await ledger.recordDevices(uid, undefined);
    log.info({ ...owner, uid, devices }, "cleaned up after an object that vanished without its finalizer");
  }

  const queue = new WorkQueue({
    name: "AbandonedDevices",
    concurrency: 2,
    backoff: { initialDelay: 250 },
    workerPoolOf: (uid) => ledger.deviceRecord(uid)?.owner?.tailnet ?? "",
    async work(uid) {
      try {
        await sweep(uid);
        queue.resetBackoff(uid);
      } catch (error) {
        log.warn({ uid, cause: messageOf(error) }, "cannot delete the devices of a vanished object");
        queue.retry(uid);
      }
    },
  });
  for (const cache of caches)
    cache.onChange(({ before, after }) => {
      const uid = before?.metadata.uid;
      if (uid && uid !== after?.metadata.uid) queue.add(uid);
    });
  ledger.onChange(({ after }) => (after?.owner || after?.devices) && queue.add(after.id));
  for (const { id, owner, devices } of ledger.list()) if (owner || devices) queue.add(id);
  queue.start();
  return queue;
}
