// The ledger's record of the devices of one object, and what becomes of them if it vanishes.
import { difference, escapeRegExp, partition, union } from "es-toolkit";
import { z } from "zod";
import { recordType } from "../common/record-type.ts";
import type { Secret } from "../kubernetes/types.ts";
import type { Layout, StoredReplica } from "./layout.ts";
import { parentOf } from "./parent.ts";
import { deviceIdsOf, proxyStateOf } from "./state.ts";

/** The IDs of an object's devices are stored under its UID. */
export const deviceListRecords = recordType({
  prefix: "_devices.",
  version: 1,
  schema: z.array(z.string()),
  shards: "taildeck-ledger",
});

const owner = z.object({ kind: z.string(), name: z.string(), tailnet: z.string() });

export type DeviceOwner = z.infer<typeof owner>;

/** The owner has a record of its own, so that the list stays readable after a rollback to the first release. */
export const deviceOwnerRecords = recordType({
  prefix: "_owner.",
  version: 1,
  schema: owner,
  shards: "taildeck-ledger",
});

export interface DeviceRecord {
  /** The first release did not record the owner. A pass over the owner adds it. */
  owner?: DeviceOwner;
  devices: string[];
}

export const devicesIn = (secrets: Secret[]): string[] =>
  secrets.flatMap((secret) => deviceIdsOf(proxyStateOf(secret)));

/**
 * A surplus replica without a Pod is left out. Its device may be deleted already while a lagging cache
 * still shows its Secret, and once that has gone nothing would take the device off the record again.
 */
export function devicesToRecord({ wanted }: Layout, replicas: StoredReplica[], recorded: string[]): string[] {
  const inUse = replicas.filter(({ ordinal, pod }) => ordinal < wanted || pod);
  return union(recorded, devicesIn(inUse.flatMap(({ secrets }) => secrets.state ?? [])));
}

/**
 * A state Secret gets its owner reference only once its device is recorded, so garbage collection misses the others.
 * The Secrets of a kind without owner references are meant to stay. Their names have a prefix, so they do not match.
 */
export function isUncollected(secret: Secret, { owner, devices }: DeviceRecord): boolean {
  const parent = parentOf(secret);
  return (
    owner !== undefined &&
    parent?.type === owner.kind.toLowerCase() &&
    parent.name === owner.name &&
    new RegExp(`^${escapeRegExp(owner.name)}-\\d+$`).test(secret.metadata.name) &&
    !secret.metadata.ownerReferences?.length &&
    !devicesIn([secret]).some((id) => devices.includes(id))
  );
}

/**
 * What to delete for an owner that vanished, once garbage collection has taken its share of the namespace's `secrets`.
 * A device stays for as long as a Secret names it, since a restored owner takes that identity up under a new UID.
 */
export function planAbandoned(
  record: DeviceRecord,
  secrets: Secret[],
  { isReplaced }: { isReplaced: boolean },
): { devices: string[]; secrets: Secret[] } {
  const [uncollected, kept] = partition(secrets, (secret) => !isReplaced && isUncollected(secret, record));
  return {
    devices: difference(union(record.devices, devicesIn(uncollected)), devicesIn(kept)),
    secrets: uncollected,
  };
}
