import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { proxyGroupPolicies } from "@taildeck/reconcile/crds/proxy-group-policy";
import type { Health } from "@taildeck/reconcile/health/health";
import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import { parentOf } from "@taildeck/reconcile/proxy/parent";
import { chunk, omit, pick } from "es-toolkit";
import type { Change } from "../shapes/live.ts";
import type { PolicyDetail } from "../shapes/policy.ts";
import type { Backlog } from "./backlog.ts";
import type { Catalog } from "./catalog.ts";
import { DeviceSets } from "./device-sets.ts";
import { entryKey, exposureStateOf } from "./exposures.ts";
import { type GroupEntry, groupEntryOf } from "./groups.ts";
import { ingressEntryOf } from "./ingresses.ts";
import { keepPolled } from "./keep-polled.ts";
import { policyEntryOf } from "./policies.ts";
import { type ProxyEntry, proxyEntryOf } from "./proxies.ts";
import { Roster } from "./roster.ts";
import type { Scene } from "./scene.ts";
import { diagnosisFailed, type ServiceEntry, serviceEntryOf } from "./services.ts";
import { isTouched, isUnsettled } from "./touched.ts";
import { type ProxyRow, type ServiceKind, serviceKind } from "./views.ts";

export type StoredHealth = Pick<Health, "status" | "since"> & { uid: string };

export interface Listener {
  change(change: Change): void;
  transition(): void;
}

/** One change to a group or a tailnet touches thousands of Services, which must not hold up those that changed themselves. */
const rechecksPerRound = 500;

const shownOf = (entry: ServiceEntry | undefined) =>
  entry && pick(entry, ["path", "warnings", "certificate", "rival", "object"]);

/** What bears on all that a proxy carries. For a group's Secrets, the backlog tells whom a write concerns. */
function sharedOf(entry: ProxyEntry | undefined): object | undefined {
  if (entry?.row.parent.kind !== "ProxyGroup") return entry?.diagnosis;
  return {
    ...entry.diagnosis,
    replicas: entry.diagnosis.replicas.map((each) => omit(each, ["state", "config"])),
  };
}

/** Lets requests in between. What changes meanwhile is in the next round's backlog. */
async function inSlices(keys: Iterable<string>, work: (key: string) => void): Promise<void> {
  for (const slice of chunk([...keys], 100)) {
    for (const key of slice) work(key);
    await setImmediate();
  }
}

function put<T>(entries: Map<string, T>, key: string, entry: T | undefined): void {
  if (entry) entries.set(key, entry);
  else entries.delete(key);
}

/** The current diagnosis of everything. A round goes from proxies to groups to Services, and does only what the backlog names. */
export class Diagnoses {
  readonly proxies = new Map<string, ProxyEntry>();
  readonly groups = new Map<string, GroupEntry>();
  readonly deviceSets = new DeviceSets();
  readonly policies = new Roster<PolicyDetail>(proxyGroupPolicies);
  /** By `entryKey`. */
  readonly services = new Map<string, ServiceEntry>();

  readonly #catalog: Catalog;
  readonly #listener: Listener;
  /** By `namespace/name`, longest waiting first: those that a change to something else may have touched. */
  readonly #rechecks = { Service: new Set<string>(), Ingress: new Set<string>() };
  /** By `entryKey`: those that changed in the last round in a way that bears on egress Services which lead to them. */
  readonly #changedTargets = new Set<string>();
  /** By UID, from before this process started; used until the Service's health is first known. */
  readonly #stored = new Map<string, StoredHealth>();

  constructor(catalog: Catalog, listener: Listener) {
    this.#catalog = catalog;
    this.#listener = listener;
  }

  resume(records: StoredHealth[]): void {
    for (const record of records) this.#stored.set(record.uid, record);
  }

  async update(backlog: Backlog, scene: Scene): Promise<void> {
    const { caches } = scene;
    if (backlog.everything) {
      for (const { metadata } of caches.statefulSets.list()) backlog.proxies.add(metadata.name);
      for (const { metadata } of caches.proxyGroups.list()) backlog.groups.add(metadata.name);
      for (const { metadata } of caches.services.list()) this.#rechecks.Service.add(keyOf(metadata));
      for (const { metadata } of caches.ingresses.list()) this.#rechecks.Ingress.add(keyOf(metadata));
      // The caches no longer list what was deleted in a round that failed.
      for (const name of this.proxies.keys()) backlog.proxies.add(name);
      this.#recheckAll();
    }
    try {
      await this.#updateCarriers(backlog, scene);
    } catch (error) {
      // What carries the Services is now out of date, so none of them may go on looking healthy.
      this.#recheckAll();
      await this.#updateServices(backlog, { ...scene, gap: diagnosisFailed });
      throw error;
    }
    await this.#updateServices(backlog, scene);
  }

  /** A ProxyGroup, Connector, Recorder or PeerRelay is nothing but its proxy, so the two have one verdict. */
  proxyRows(): ProxyRow[] {
    return [...this.proxies.values()].map(({ row }) => {
      const owner = this.#ownerOf(row.parent);
      return owner
        ? { ...row, health: owner.health, replicas: { ...row.replicas, ready: owner.replicas.ready } }
        : row;
    });
  }

  #ownerOf({ kind, name }: { kind: string; name: string }) {
    if (kind === "ProxyGroup") return this.groups.get(name)?.row;
    return this.deviceSets.rosters.find(({ resource }) => resource.kind === kind)?.get({ name });
  }

  /** Tells of a change, and of that to the proxy which shares the object's verdict. */
  #announce(change: Change): void {
    this.#listener.change(change);
    const proxy = this.#ownerOf(change)?.proxy;
    const name = typeof proxy === "string" ? proxy : proxy?.name;
    if (name) this.#listener.change({ kind: "Proxy", name, parentKind: change.kind });
  }

  #recheckAll(): void {
    for (const { row } of this.services.values()) this.#rechecks[row.kind].add(keyOf(row));
  }

  async #updateCarriers(backlog: Backlog, scene: Scene): Promise<void> {
    const { everything, waiting, devices } = backlog;
    for (const [name, entry] of this.proxies) {
      if (devices || (waiting && isUnsettled(entry))) backlog.proxies.add(name);
    }
    await inSlices(backlog.proxies, (name) => this.#updateProxy(name, backlog, scene));

    // Groups are few, and each holds the latest readings of its tailnet for its Services.
    for (const name of new Set([...this.groups.keys(), ...backlog.groups]))
      this.#updateGroup(name, backlog, scene);

    const changes: Change[] = [];
    if (everything || waiting || backlog.deviceSets)
      changes.push(...this.deviceSets.update({ ...scene, proxies: this.proxies }));
    if (everything || waiting || backlog.policies)
      changes.push(
        ...this.policies.update(scene.caches.policies, (each, before) => policyEntryOf(each, before, scene)),
      );
    for (const change of changes) this.#announce(change);
  }

  async #updateServices(backlog: Backlog, scene: Scene): Promise<void> {
    const changed = { Service: backlog.services, Ingress: backlog.ingresses };
    for (const entry of this.services.values()) {
      const { row, published } = entry;
      if (published && backlog.published.has(published.name)) changed[row.kind].add(keyOf(row));
      else if (
        isTouched(entry, backlog, scene) ||
        entry.targets?.some((key) => this.#changedTargets.has(key))
      )
        this.#rechecks[row.kind].add(keyOf(row));
    }
    this.#changedTargets.clear();
    // Nothing may be missing at the start, or look healthy while the cluster cannot be seen.
    const share = scene.isFirst || scene.gap ? Number.POSITIVE_INFINITY : rechecksPerRound;
    for (const kind of serviceKind.options) {
      const rechecks = this.#rechecks[kind];
      await inSlices(new Set([...changed[kind], ...rechecks.values().take(share)]), (key) => {
        rechecks.delete(key);
        this.#updateService(kind, key, scene);
      });
    }
  }

  #updateProxy(name: string, backlog: Backlog, scene: Scene): void {
    const before = this.proxies.get(name);
    const statefulSet = scene.caches.statefulSets.get(keyOf({ namespace: scene.namespace, name }));
    const parent = statefulSet && parentOf(statefulSet);
    const after = parent && proxyEntryOf(statefulSet, parent, before, scene);
    const row = (after ?? before)?.row;
    if (!row) return;
    put(this.proxies, name, after);
    if (row.tailnet && after?.diagnosis.replicas.some(({ finding }) => finding?.awaits)) {
      scene.tailnets.poller(row.tailnet)?.ask("devices");
    }
    const namespace = row.parent.namespace ?? undefined;
    if (!isDeepStrictEqual(before?.row, after?.row))
      this.#listener.change({ kind: "Proxy", namespace, name, parentKind: row.parent.kind });
    if (isDeepStrictEqual(sharedOf(before), sharedOf(after))) return;
    const dependants = { Service: backlog.services, Ingress: backlog.ingresses, ProxyGroup: backlog.groups }[
      row.parent.kind
    ];
    if (dependants) dependants.add(keyOf({ namespace, name: row.parent.name }));
    else backlog.deviceSets = true;
  }

  #updateGroup(name: string, backlog: Backlog, scene: Scene): void {
    const before = this.groups.get(name);
    const group = scene.caches.proxyGroups.get(name);
    const proxy = this.proxies.get(name);
    const after =
      group &&
      groupEntryOf(group, proxy?.row.parent.kind === "ProxyGroup" ? proxy : undefined, before, scene);
    put(this.groups, name, after);
    keepPolled(before?.apiServer, after?.apiServer, scene);
    if (isDeepStrictEqual(before?.row, after?.row)) return;
    backlog.groups.add(name);
    this.#changedTargets.add(entryKey("ProxyGroup", name));
    this.#announce({ kind: "ProxyGroup", name });
  }

  #updateService(kind: ServiceKind, key: string, scene: Scene): void {
    const before = this.services.get(entryKey(kind, key));
    const service = kind === "Service" ? scene.caches.services.get(key) : undefined;
    const ingress = kind === "Ingress" ? scene.caches.ingresses.get(key) : undefined;
    const uid = (service ?? ingress)?.metadata.uid ?? "";
    const same = before?.row.uid === uid ? before : undefined;
    const past = { progress: same?.progress, health: same?.row.health, tailnet: same?.row.tailnet };
    const after = service
      ? serviceEntryOf(service, past, this, scene)
      : ingress && ingressEntryOf(ingress, past, this, scene);
    const row = (after ?? before)?.row;
    if (!row) return;
    if (after) this.#resumeSince(after);
    const isSameRow = before && after && isDeepStrictEqual(before.row, after.row);
    if (isSameRow) after.row = before.row;
    else this.#catalog.replace(before?.row, after?.row);
    put(this.services, entryKey(kind, key), after);
    keepPolled(before, after, scene);
    if (!isDeepStrictEqual(before && exposureStateOf(before), after && exposureStateOf(after)))
      this.#changedTargets.add(entryKey(kind, key));

    if (!isSameRow || !isDeepStrictEqual(shownOf(before), shownOf(after)))
      this.#listener.change(pick(row, ["kind", "namespace", "name"]));
    const [was, is] = [before?.row, after?.row].map(
      (each) => each && [each.uid, each.health.status, each.health.reason],
    );
    if (!isDeepStrictEqual(was, is)) this.#listener.transition();
  }

  /** The wait for a first reading of the tailnet does not end a status that began before this process did. */
  #resumeSince({ row: { uid, health }, awaits }: ServiceEntry): void {
    const stored = this.#stored.get(uid);
    if (stored?.status === health.status) health.since = stored.since;
    if (awaits.length === 0) this.#stored.delete(uid);
  }
}
