// The ledger's record of the devices of one ProxyGroup, Recorder or PeerRelay, and what becomes of them if it vanishes.
import { difference, escapeRegExp, partition, union } from "es-toolkit";
import { z } from "zod";
import { parseJson } from "../common/json.ts";
import type { Secret } from "../kubernetes/types.ts";
import type { Layout, StoredReplica } from "./layout.ts";
import { parentOf } from "./parent.ts";
import { deviceIdsOf, proxyStateOf } from "./state.ts";

const ids = z.array(z.string());
const owner = z.object({ kind: z.string(), name: z.string(), tailnet: z.string() });
const deviceRecord = z.union([
  z.object({ owner: owner.optional(), devices: ids }),
  // The first release stored only the IDs. A pass over the owner adds the rest.
  ids.transform((devices) => ({ owner: undefined, devices })),
]);

export type DeviceOwner = z.infer<typeof owner>;

export interface DeviceRecord {
  owner?: DeviceOwner;
  devices: string[];
}

export function parseDeviceRecord(text: string | undefined): DeviceRecord | undefined {
  return parseJson(text, deviceRecord);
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
 * A PeerRelay's Secrets never get one, and are meant to stay.
 */
export function isUncollected(secret: Secret, { owner, devices }: DeviceRecord): boolean {
  const parent = parentOf(secret);
  return (
    owner !== undefined &&
    owner.kind !== "PeerRelay" &&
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
