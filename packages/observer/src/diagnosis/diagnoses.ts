import { setImmediate } from "node:timers/promises";
import type { Health } from "@taildeck/reconcile/health";
import { keyOf, parseKey } from "@taildeck/reconcile/kubernetes";
import { parentOf } from "@taildeck/reconcile/proxy";
import { chunk, isEqual, omit, pick } from "es-toolkit";
import { entryKey, exposureStateOf } from "../kinds/exposures.ts";
import { type GroupEntry, groupEntryOf } from "../kinds/groups.ts";
import { ingressEntryOf } from "../kinds/ingresses.ts";
import { keepPolled } from "../kinds/keep-polled.ts";
import type { KindRows } from "../kinds/kind-rows.ts";
import { type ProxyEntry, proxyEntryOf } from "../kinds/proxies.ts";
import { recreationIn } from "../kinds/recreation.ts";
import type { Round } from "../kinds/round.ts";
import { type ServiceEntry, serviceEntryOf } from "../kinds/services.ts";
import { createRowsByKind, deviceSetKinds } from "../kinds/table.ts";
import { diagnosisFailed } from "../kinds/verdict.ts";
import { eventsAbout } from "../sources/lookups.ts";
import type { Snapshot } from "../sources/snapshot.ts";
import type { Change } from "../views/common.ts";
import type { DeviceSetRow } from "../views/device-set.ts";
import { type ProxyRow, type ServiceKind, type ServiceRow, serviceKind } from "../views/rows.ts";
import type { Catalog } from "./catalog.ts";
import type { DirtySet } from "./dirty-set.ts";
import { Failures } from "./failures.ts";
import { isUnsettled, needsRecheck } from "./rechecks.ts";

export type StoredHealth = Pick<Health, "status" | "since"> & { uid: string };

/** A Service or Ingress appeared, went, or changed its status or reason. */
export interface Transition {
  /** Its new row, or its last one if it is gone. */
  row: ServiceRow;
  isGone: boolean;
  at: Date;
}

export interface Listener {
  change(change: Change): void;
  transition(transition: Transition): void;
}

/**
 * One change to a group or a tailnet affects thousands of Services. They are spread over rounds, so that a Service
 * that itself changed does not wait.
 */
const rechecksPerRound = 500;

/** The parts of an entry, beside its row, that its page shows. */
const shownOf = (entry: ServiceEntry | undefined) =>
  entry && pick(entry, ["path", "warnings", "certificate", "rival", "object"]);

/**
 * The part of a proxy's diagnosis that affects all of its Services. A group's Secrets are left out, because
 * `trackChanges` marks only the Services that a write concerns.
 */
function sharedOf(entry: ProxyEntry | undefined): object | undefined {
  if (entry?.row.parent.kind !== "ProxyGroup") return entry?.diagnosis;
  return {
    ...entry.diagnosis,
    replicas: entry.diagnosis.replicas.map((each) => omit(each, ["state", "config"])),
  };
}

/** Yields to the event loop between slices, so that requests are still answered. Changes made meanwhile wait for the next round. */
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

/** The current diagnosis of everything. A round goes from proxies to groups to Services, and covers only what is marked as dirty. */
export class Diagnoses {
  /** The proxies, by the name of their StatefulSet. */
  readonly proxies = new Map<string, ProxyEntry>();
  readonly groups = new Map<string, GroupEntry>();
  readonly byKind = createRowsByKind();
  readonly deviceSets: KindRows<DeviceSetRow>[] = deviceSetKinds.map(({ name }) => this.byKind[name]);
  /** The Services and Ingresses, by `entryKey`. */
  readonly services = new Map<string, ServiceEntry>();

  readonly #catalog: Catalog;
  readonly #listener: Listener;
  /** The Services and Ingresses that a change to something else may have affected, by `namespace/name`, longest waiting first. */
  readonly #rechecks = { Service: new Set<string>(), Ingress: new Set<string>() };
  /** The egress targets that changed in the last round, by `entryKey`. The egress Services that lead to them are checked again. */
  readonly #changedTargets = new Set<string>();
  /** The health that was recorded before this process started, by UID. An entry is dropped once the Service has been fully diagnosed. */
  readonly #stored = new Map<string, StoredHealth>();
  readonly #failedProxies = new Failures("proxy");
  readonly #failedGroups = new Failures("ProxyGroup");

  constructor(catalog: Catalog, listener: Listener) {
    this.#catalog = catalog;
    this.#listener = listener;
  }

  resume(records: StoredHealth[]): void {
    for (const record of records) this.#stored.set(record.uid, record);
  }

  async update(dirty: DirtySet, snapshot: Snapshot): Promise<void> {
    const { caches } = snapshot;
    if (dirty.everything) {
      for (const { metadata } of caches.statefulSets.list()) dirty.proxies.add(metadata.name);
      for (const { metadata } of caches.proxyGroups.list()) dirty.objects.ProxyGroup.add(metadata.name);
      for (const { metadata } of caches.services.list()) this.#rechecks.Service.add(keyOf(metadata));
      for (const { metadata } of caches.ingresses.list()) this.#rechecks.Ingress.add(keyOf(metadata));
      // The caches no longer list what was deleted in a round that failed.
      for (const name of this.proxies.keys()) dirty.proxies.add(name);
      this.#recheckAll();
    }
    const { proxies, groups, services } = this;
    const round = { ...snapshot, proxies, groups, services, undiagnosed: this.#undiagnosed() };
    try {
      await this.#updateProxiesAndGroups(dirty, snapshot);
      if (!isEqual(round.undiagnosed, this.#undiagnosed())) {
        round.undiagnosed = this.#undiagnosed();
        dirty.everything = true;
        this.#recheckAll();
      }
    } catch (error) {
      // The diagnoses of proxies and groups are now out of date, so nothing that builds on them may go on looking healthy.
      dirty.everything = true;
      this.#recheckAll();
      round.unreadable = diagnosisFailed;
      throw error;
    } finally {
      this.#updateKinds(dirty, round);
      await this.#updateServices(dirty, round);
    }
  }

  /** The kinds of which an object could not be diagnosed, and so may have no row. */
  failedKinds(): string[] {
    const ofRows = Object.values(this.byKind).filter(({ hasFailed }) => hasFailed);
    const others = [this.#failedProxies, this.#failedGroups].filter(({ names }) => names.size);
    return [...others.map(({ kind }) => kind), ...ofRows.map(({ kind }) => kind.name)];
  }

  #undiagnosed(): Set<string> {
    return this.#failedProxies.names.union(this.#failedGroups.names);
  }

  /** A ProxyGroup or a device set is nothing but its proxy, so the two have one verdict. */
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
    return this.deviceSets.find((rows) => rows.kind.name === kind)?.get({ name });
  }

  /** Reports a change to an object, and also to its proxy, which shares its verdict. */
  #announce(change: Change): void {
    this.#listener.change(change);
    const proxy = this.#ownerOf(change)?.proxy;
    const name = typeof proxy === "string" ? proxy : proxy?.name;
    if (name) this.#listener.change({ kind: "Proxy", name, parentKind: change.kind });
  }

  #recheckAll(): void {
    for (const { row } of this.services.values()) this.#rechecks[row.kind].add(keyOf(row));
  }

  async #updateProxiesAndGroups(dirty: DirtySet, snapshot: Snapshot): Promise<void> {
    // Most rounds are idle, and planning every group in each of them would be wasted work.
    if (dirty.isEmpty) return;
    const { waiting, devices } = dirty;
    for (const [name, entry] of this.proxies) {
      if (devices || (waiting && isUnsettled(entry))) dirty.proxies.add(name);
    }
    if (waiting) for (const name of this.#failedProxies.names) dirty.proxies.add(name);
    await inSlices(dirty.proxies, (name) => this.#updateProxy(name, dirty, snapshot));

    // Groups are few, and each holds the latest readings of its tailnet for its Services.
    for (const name of new Set([
      ...this.groups.keys(),
      ...this.#failedGroups.names,
      ...dirty.objects.ProxyGroup,
    ]))
      this.#updateGroup(name, dirty, snapshot);
  }

  #updateKinds({ everything, waiting, routes, objects }: DirtySet, round: Round): void {
    for (const rows of Object.values(this.byKind)) {
      const kind = rows.kind.name;
      if (!(everything || waiting || routes || objects[kind].size)) continue;
      for (const key of rows.update(round)) this.#announce({ kind, ...parseKey(key) });
    }
    round.tailnets.followRoutes(
      this.byKind.Connector.rows.flatMap((row) => (row.routes.length ? row.tailnet : [])),
    );
  }

  async #updateServices(dirty: DirtySet, round: Round): Promise<void> {
    const changed = dirty.objects;
    for (const entry of this.services.values()) {
      const { row, published } = entry;
      if (published && dirty.published.has(published.name)) changed[row.kind].add(keyOf(row));
      else if (
        needsRecheck(entry, dirty, round) ||
        entry.targets?.some((key) => this.#changedTargets.has(key))
      )
        this.#rechecks[row.kind].add(keyOf(row));
    }
    this.#changedTargets.clear();
    // The limit is lifted at the start, when no Service may be missing, and in an outage, when none may look healthy.
    const limit = round.isFirst || round.unreadable ? Number.POSITIVE_INFINITY : rechecksPerRound;
    for (const kind of serviceKind.options) {
      const rechecks = this.#rechecks[kind];
      await inSlices(new Set([...changed[kind], ...rechecks.values().take(limit)]), (key) => {
        rechecks.delete(key);
        this.#updateService(kind, key, round);
      });
    }
  }

  #updateProxy(name: string, dirty: DirtySet, snapshot: Snapshot): void {
    const before = this.proxies.get(name);
    const statefulSet = snapshot.caches.statefulSets.get(keyOf({ namespace: snapshot.namespace, name }));
    const parent = statefulSet && parentOf(statefulSet);
    const after = this.#failedProxies.attempt(
      name,
      before,
      snapshot,
      () => parent && proxyEntryOf(statefulSet, parent, before, snapshot),
    );
    const { row, parentKind } = after ?? before ?? {};
    if (!row) return;
    put(this.proxies, name, after);
    if (row.tailnet && after?.diagnosis.replicas.some(({ finding }) => finding?.awaits)) {
      snapshot.tailnets.poller(row.tailnet)?.readSoon("devices");
    }
    const namespace = row.parent.namespace ?? undefined;
    if (!isEqual(before?.row, after?.row))
      this.#listener.change({ kind: "Proxy", namespace, name, parentKind: row.parent.kind });
    if (!parentKind || isEqual(sharedOf(before), sharedOf(after))) return;
    const { name: parentName } = row.parent;
    dirty.objects[parentKind.name].add(
      parentKind.isNamespaced ? keyOf({ namespace, name: parentName }) : parentName,
    );
  }

  #updateGroup(name: string, dirty: DirtySet, snapshot: Snapshot): void {
    const before = this.groups.get(name);
    const group = snapshot.caches.proxyGroups.get(name);
    const proxy = this.proxies.get(name);
    const own = proxy?.row.parent.kind === "ProxyGroup" ? proxy : undefined;
    const unreadable = this.#failedProxies.names.has(name) ? diagnosisFailed : snapshot.unreadable;
    const after = this.#failedGroups.attempt(
      name,
      before,
      snapshot,
      () => group && groupEntryOf(group, own, before, { ...snapshot, unreadable }),
    );
    put(this.groups, name, after);
    keepPolled(before?.apiServer, after?.apiServer, snapshot);
    if (isEqual(before?.row, after?.row)) return;
    dirty.objects.ProxyGroup.add(name);
    this.#changedTargets.add(entryKey("ProxyGroup", name));
    this.#announce({ kind: "ProxyGroup", name });
  }

  #updateService(kind: ServiceKind, key: string, round: Round): void {
    const before = this.services.get(entryKey(kind, key));
    const service = kind === "Service" ? round.caches.services.get(key) : undefined;
    const ingress = kind === "Ingress" ? round.caches.ingresses.get(key) : undefined;
    const uid = (service ?? ingress)?.metadata.uid ?? "";
    const same = before?.row.uid === uid ? before : undefined;
    const recreation = recreationIn(eventsAbout(round.caches, kind, uid), same, round.clock.now);
    const { health, tailnet } = same?.row ?? {};
    const past = { progress: same?.progress, health, tailnet, recreation };
    const after = service
      ? serviceEntryOf(service, past, round)
      : ingress && ingressEntryOf(ingress, past, round);
    const row = (after ?? before)?.row;
    if (!row) return;
    if (after) this.#resumeSince(after);
    const isSameRow = before && after && isEqual(before.row, after.row);
    if (isSameRow) after.row = before.row;
    else this.#catalog.replace(before?.row, after?.row);
    put(this.services, entryKey(kind, key), after);
    keepPolled(before, after, round);
    if (!isEqual(before && exposureStateOf(before), after && exposureStateOf(after)))
      this.#changedTargets.add(entryKey(kind, key));

    if (!isSameRow || !isEqual(shownOf(before), shownOf(after)))
      this.#listener.change(pick(row, ["kind", "namespace", "name"]));
    const [was, is] = [before?.row, after?.row].map(
      (each) => each && [each.uid, each.health.status, each.health.reason],
    );
    if (!isEqual(was, is)) this.#listener.transition({ row, isGone: !after, at: new Date() });
  }

  /** The wait for a first reading of the tailnet does not end a status that began before this process did. */
  #resumeSince({ row: { uid, health }, awaits }: ServiceEntry): void {
    const stored = this.#stored.get(uid);
    if (stored?.status === health.status) health.since = stored.since;
    if (awaits.length === 0) this.#stored.delete(uid);
  }
}
