import { setTimeout as delay } from "node:timers/promises";
import type { KubeClient } from "@taildeck/kube/client";
import { KubeError } from "@taildeck/kube/errors";
import type { Log } from "@taildeck/kube/log";
import { type Index, Store } from "@taildeck/kube/store";
import { Label } from "@taildeck/reconcile/common/names";
import { isShardFull } from "@taildeck/reconcile/exposure/tailscale-service/capacity";
import {
  type Claim,
  claimKey,
  type Holder,
  holderKey,
  isLedger,
  ledgerNameOf,
  parseClaim,
} from "@taildeck/reconcile/exposure/tailscale-service/claims";
import { conditionsKey, parseConditions } from "@taildeck/reconcile/kinds/ingress/conditions";
import { configMaps } from "@taildeck/reconcile/kubernetes/resources";
import type { Condition, ConfigMap, KubeObject } from "@taildeck/reconcile/kubernetes/types";
import {
  type DeviceOwner,
  type DeviceRecord,
  parseDeviceRecord,
} from "@taildeck/reconcile/proxy/device-record";
import { isEqual, sumBy, union } from "es-toolkit";
import type { Cluster } from "./cluster.ts";

/** A write costs as much as its ConfigMap is large, so the more edits wait, the longer each waits for company. */
const gather = { perEditMs: 5, maxMs: 200 };

interface Entry extends KubeObject {
  text: string;
  claim?: Claim;
  devices?: DeviceRecord & { uid: string };
}

interface Edit {
  key: string;
  expected: string | undefined;
  text: string | undefined;
  done: PromiseWithResolvers<void>;
}

/** Stops the API server from noting who wrote each key, which would double a write's cost. */
const untracked = { managedFields: [{}] };

/** A hostname has no underscore, so this never begins a claim's key. */
const devicesPrefix = "_devices.";

function entryOf(key: string, text: string): Entry {
  const entry = { metadata: { name: key }, text };
  if (!key.startsWith(devicesPrefix)) return { ...entry, claim: parseClaim(text) };
  const record = parseDeviceRecord(text);
  return { ...entry, devices: record && { ...record, uid: key.slice(devicesPrefix.length) } };
}

/** What the operator made in tailnets, and for whom. Edits that arrive together are written together. */
export class Ledger extends Store<Entry> {
  readonly claimsOfName = this.#claimIndex(({ name }) => [name]);
  readonly claimsOfDomain = this.#claimIndex(({ domain }) => [domain]);
  readonly claimsOnGroup = this.#claimIndex(({ group, previousGroup }) => [group, previousGroup]);
  readonly claimsOnTailnet = this.#claimIndex(({ tailnet }) => [tailnet]);

  readonly #claimsByHolder = this.#claimIndex((claim) => [holderKey(claim)]);
  readonly #recordsByTailnet = this.index(({ devices }) => [devices?.owner?.tailnet]);
  readonly #kube: KubeClient;
  readonly #cluster: Cluster;
  readonly #beingRecorded = new Set<Claim>();
  /** By ConfigMap name, for as long as a writer runs for it. */
  readonly #pending = new Map<string, Edit[]>();

  constructor(kube: KubeClient, cluster: Cluster, log: Log) {
    super((error) => log.error({ err: error }, "a ledger listener failed"));
    this.#kube = kube;
    this.#cluster = cluster;
    cluster.configMaps.onChange(({ before, after }) => this.#follow(before, after));
  }

  get isEmpty(): boolean {
    return !this.list().some(({ claim }) => claim);
  }

  claim(tailnet: string, name: string): Claim | undefined {
    return this.get(claimKey({ tailnet, name }))?.claim;
  }

  claimsHeldBy(holder: Holder): Claim[] {
    return this.#claimsByHolder(holderKey(holder));
  }

  /** Those on the group, and those on their way there. */
  claimsBoundFor(group: string): Claim[] {
    const arriving = this.#beingRecorded
      .values()
      .filter((claim) => claim.group === group && this.get(claimKey(claim))?.claim?.group !== group);
    return [...this.claimsOnGroup(group), ...arriving];
  }

  hasRoomFor(key: string): boolean {
    const shard = this.#cluster.configMaps.get(this.#cluster.keyOf(ledgerNameOf(key)));
    return !shard || !isShardFull(shard);
  }

  /** Stores `claim` in place of `before`. Fails as a conflict if the ledger says something else by now. */
  async record(claim: Claim, before: Claim | undefined): Promise<Claim> {
    const text = JSON.stringify(claim);
    if (!isEqual(parseClaim(text), before)) {
      this.#beingRecorded.add(claim);
      await this.#replaceClaim(claimKey(claim), before, text).finally(() =>
        this.#beingRecorded.delete(claim),
      );
    }
    return JSON.parse(text);
  }

  forget(claim: Claim): Promise<void> {
    return this.#replaceClaim(claimKey(claim), claim, undefined);
  }

  /** By the UID of the devices' owner. */
  deviceRecord(uid: string | undefined): DeviceRecord | undefined {
    return this.get(devicesPrefix + uid)?.devices;
  }

  devicesOf({ metadata }: KubeObject): string[] {
    return this.deviceRecord(metadata.uid)?.devices ?? [];
  }

  deviceOwnersOnTailnet(tailnet: string): DeviceOwner[] {
    return this.#recordsByTailnet(tailnet).flatMap(({ devices }) => devices?.owner ?? []);
  }

  /** Without a record, it removes the one that is stored. */
  async recordDevices(uid: string | undefined, record: DeviceRecord | undefined): Promise<void> {
    const key = devicesPrefix + uid;
    const text = record && JSON.stringify({ owner: record.owner, devices: record.devices });
    if (text !== this.get(key)?.text) await this.#edit(key, this.get(key)?.text, text);
  }

  async forgetDevices(): Promise<void> {
    const records = this.list().filter(({ metadata }) => metadata.name.startsWith(devicesPrefix));
    await Promise.all(records.map(({ metadata, text }) => this.#edit(metadata.name, text, undefined)));
  }

  conditionsOf(ingress: string): Condition[] {
    return parseConditions(this.get(conditionsKey(ingress))?.text)?.conditions ?? [];
  }

  ingressesWithConditions(): string[] {
    return this.list().flatMap(({ text, claim }) => (claim ? [] : (parseConditions(text)?.ingress ?? [])));
  }

  async recordConditions(ingress: string, conditions: Condition[]): Promise<void> {
    if (isEqual(conditions, this.conditionsOf(ingress))) return;
    const key = conditionsKey(ingress);
    const before = this.get(key)?.text;
    const text = conditions.length ? JSON.stringify({ ingress, conditions }) : undefined;
    // Without room they are only Events, and an outdated entry goes. Failing here would hold up the finalizer.
    const fits = (text?.length ?? 0) <= (before?.length ?? 0) || this.hasRoomFor(key);
    if (fits || before) await this.#edit(key, before, fits ? text : undefined);
  }

  #claimIndex(valuesOf: (claim: Claim) => (string | undefined)[]): Index<Claim> {
    const index = this.index(({ claim }) => (claim ? valuesOf(claim) : []));
    return (value) => index(value).map(({ claim }) => claim as Claim);
  }

  #follow(...versions: (ConfigMap | undefined)[]): void {
    const [before = {}, after = {}] = versions.map((configMap) =>
      configMap && isLedger(configMap) ? configMap.data : undefined,
    );
    for (const key of union(Object.keys(before), Object.keys(after))) {
      const text = Object.hasOwn(after, key) ? after[key] : undefined;
      if (text !== this.get(key)?.text) this.set(key, text === undefined ? undefined : entryOf(key, text));
    }
  }

  async #replaceClaim(key: string, before: Claim | undefined, text: string | undefined): Promise<void> {
    const entry = this.get(key);
    if (!isEqual(entry?.claim, before)) throw new KubeError(409, `the ledger's entry ${key} has changed`);
    await this.#edit(key, entry?.text, text);
  }

  #edit(key: string, expected: string | undefined, text: string | undefined): Promise<void> {
    const edit: Edit = { key, expected, text, done: Promise.withResolvers() };
    const name = ledgerNameOf(key);
    const pending = this.#pending.get(name);
    if (pending) pending.push(edit);
    else void this.#writeUntilDone(name, [edit]);
    return edit.done.promise;
  }

  async #writeUntilDone(name: string, pending: Edit[]): Promise<void> {
    this.#pending.set(name, pending);
    while (pending.length) {
      const waiting = sumBy([...this.#pending.values()], ({ length }) => length);
      await delay(Math.min(waiting * gather.perEditMs, gather.maxMs));
      const batch = pending.splice(0);
      try {
        await this.#write(name, batch);
        for (const { done } of batch) done.resolve();
      } catch (error) {
        for (const { done } of batch) done.reject(error);
      }
    }
    this.#pending.delete(name);
  }

  async #write(name: string, batch: Edit[]): Promise<void> {
    const edits = new Map<string, string | null>();
    for (const { key, expected, text, done } of batch) {
      if (edits.has(key) || this.get(key)?.text !== expected)
        done.reject(new KubeError(409, `the ledger's entry ${key} has changed`));
      else edits.set(key, text ?? null);
    }
    if (edits.size === 0) return;

    const cache = this.#cluster.configMaps;
    const current = cache.get(this.#cluster.keyOf(name));
    const metadata = {
      name,
      namespace: this.#cluster.namespace,
      labels: { [Label.ledger]: "true" },
      resourceVersion: current?.metadata.resourceVersion,
    };
    const data = Object.fromEntries(edits);
    // With no ConfigMap there was no entry to remove, so `data` has no null.
    cache.wrote(
      await (current
        ? this.#kube.patch(configMaps, metadata, { metadata: { ...metadata, ...untracked }, data })
        : this.#kube.create(configMaps, { metadata, data } as ConfigMap)),
    );
  }
}
