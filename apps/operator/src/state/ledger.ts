import type { Index, KubeClient, Log } from "@taildeck/kube";
import {
  type Claim,
  type ClaimOwner,
  claimKey,
  claimOwnerKey,
  claimRecords,
  isShardFull,
} from "@taildeck/reconcile/exposure";
import { conditionRecords, conditionsKey, type IngressConditions } from "@taildeck/reconcile/kinds/ingress";
import type { Condition, KubeObject } from "@taildeck/reconcile/kubernetes";
import {
  type DeviceOwner,
  type DeviceRecord,
  deviceListRecords,
  deviceOwnerRecords,
} from "@taildeck/reconcile/proxy";
import { isEqual } from "es-toolkit";
import type { Cluster } from "./cluster.ts";
import { RecordStore, recordChanged } from "./record-store.ts";

interface Records {
  claim: Claim;
  owner: DeviceOwner;
  devices: string[];
  conditions: IngressConditions;
}

const recordTypes = {
  claim: claimRecords,
  owner: deviceOwnerRecords,
  devices: deviceListRecords,
  conditions: conditionRecords,
};

const deviceKeysOf = (uid: string | undefined) =>
  [deviceOwnerRecords.prefix + uid, deviceListRecords.prefix + uid] as const;

/**
 * What the operator made in tailnets, and for whom. Cleanup goes by this, and not by annotations that users can edit.
 * A write to a record that cannot be read fails with the cause and the fix, which stops only that record's object.
 */
export class Ledger extends RecordStore<Records> {
  readonly claimsOfName = this.#claimIndex(({ name }) => [name]);
  readonly claimsOfDomain = this.#claimIndex(({ domain }) => [domain]);
  readonly claimsOnGroup = this.#claimIndex(({ group, previousGroup }) => [group, previousGroup]);
  readonly claimsOnTailnet = this.#claimIndex(({ tailnet }) => [tailnet]);

  readonly #claimsByHolder = this.#claimIndex((claim) => [claimOwnerKey(claim)]);
  readonly #ownersByTailnet = this.index(({ owner }) => [owner?.tailnet]);
  readonly #beingRecorded = new Set<Claim>();

  constructor(kube: KubeClient, cluster: Cluster, log: Log) {
    super(recordTypes, kube, cluster, log);
  }

  /** Whether there is no claim, not even one that cannot be read. */
  get isEmpty(): boolean {
    return !this.list().some(({ type }) => type === "claim");
  }

  claim(tailnet: string, name: string): Claim | undefined {
    return this.get(claimKey({ tailnet, name }))?.claim;
  }

  claimsOwnedBy(holder: ClaimOwner): Claim[] {
    return this.#claimsByHolder(claimOwnerKey(holder));
  }

  /** The claims on a group, and those that will be once their write is done. */
  claimsBoundFor(group: string): Claim[] {
    const arriving = this.#beingRecorded
      .values()
      .filter((claim) => claim.group === group && this.get(claimKey(claim))?.claim?.group !== group);
    return [...this.claimsOnGroup(group), ...arriving];
  }

  /** Whether a new claim fits under this key. */
  hasRoomFor(key: string): boolean {
    return this.#hasRoomIn(claimRecords.configMapOf(key));
  }

  /** Stores `claim` in place of `before`, and returns it as stored. It fails as a conflict if the ledger has moved on. */
  async record(claim: Claim, before: Claim | undefined): Promise<Claim> {
    this.assertReadable(claimKey(claim));
    const stored: Claim = JSON.parse(JSON.stringify(claim));
    if (isEqual(stored, before)) return stored;
    this.#beingRecorded.add(claim);
    await this.#replaceClaim(claimKey(claim), before, claim).finally(() => this.#beingRecorded.delete(claim));
    return stored;
  }

  /**
   * Records a claim for a name that is being served without one. Over a record that cannot be read, the claim is
   * kept in memory alone. The name then stays served and taken, and can be neither changed nor given up.
   */
  async adopt(claim: Claim): Promise<void> {
    const entry = this.get(claimKey(claim));
    if (entry?.error) this.set(claimKey(claim), { ...entry, claim });
    else await this.record(claim, undefined);
  }

  forget(claim: Claim): Promise<void> {
    return this.#replaceClaim(claimKey(claim), claim, undefined);
  }

  /** The devices of the object with this UID. It is undefined if there is no record, or if part of it cannot be read. */
  deviceRecord(uid: string | undefined): DeviceRecord | undefined {
    const [owner, list] = deviceKeysOf(uid).map((key) => this.get(key));
    if (!(owner || list) || owner?.error || list?.error) return undefined;
    return { owner: owner?.owner, devices: list?.devices ?? [] };
  }

  devicesOf({ metadata }: KubeObject): string[] {
    return this.deviceRecord(metadata.uid)?.devices ?? [];
  }

  deviceOwnersOnTailnet(tailnet: string): DeviceOwner[] {
    return this.#ownersByTailnet(tailnet).flatMap(({ owner }) => owner ?? []);
  }

  /** Stores the record for a UID, or removes it. */
  async recordDevices(uid: string | undefined, record: DeviceRecord | undefined): Promise<void> {
    const [ownerKey, listKey] = deviceKeysOf(uid);
    for (const key of [ownerKey, listKey]) this.assertReadable(key);
    await Promise.all([
      this.put("owner", ownerKey, record?.owner),
      this.put("devices", listKey, record?.devices.length ? record.devices : undefined),
    ]);
  }

  /** Removes every record of devices. */
  async forgetDevices(): Promise<void> {
    const entries = this.list().filter(({ type }) => type === "owner" || type === "devices");
    await Promise.all(
      [...new Set(entries.map(({ id }) => id))].map((uid) => this.recordDevices(uid, undefined)),
    );
  }

  conditionsOf(ingress: string): Condition[] {
    return this.get(conditionsKey(ingress))?.conditions?.conditions ?? [];
  }

  ingressesWithConditions(): string[] {
    return this.list().flatMap(({ conditions }) => conditions?.ingress ?? []);
  }

  /** Conditions that cannot be stored are still raised as Events. Failing here would block the Ingress's deletion. */
  async recordConditions(ingress: string, conditions: Condition[]): Promise<void> {
    const key = conditionsKey(ingress);
    const before = this.get(key);
    if (before?.error || isEqual(conditions, this.conditionsOf(ingress))) return;
    const record = { ingress, conditions };
    const grows = conditionRecords.write(record).length > (before?.text.length ?? 0);
    const fits = !grows || this.#hasRoomIn(conditionRecords.configMapOf(key));
    // If the new conditions do not fit, the outdated ones are removed.
    await this.put("conditions", key, conditions.length && fits ? record : undefined);
  }

  #hasRoomIn(name: string): boolean {
    const shard = this.configMap(name);
    return !shard || !isShardFull(shard);
  }

  #claimIndex(valuesOf: (claim: Claim) => (string | undefined)[]): Index<Claim> {
    const index = this.index(({ claim }) => (claim ? valuesOf(claim) : []));
    return (value) => index(value).flatMap(({ claim }) => claim ?? []);
  }

  async #replaceClaim(key: string, before: Claim | undefined, after: Claim | undefined): Promise<void> {
    if (!isEqual(this.get(key)?.claim, before)) throw recordChanged(key);
    await this.put("claim", key, after);
  }
}
