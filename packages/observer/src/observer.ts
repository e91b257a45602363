import { EventEmitter } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import type { KubeClient, Log } from "@taildeck/kube";
import type { Problem } from "@taildeck/reconcile/health";
import { type KindName, kinds } from "@taildeck/reconcile/kinds";
import { type DnsRecord, recordsName, recordsOf } from "@taildeck/reconcile/kinds/dns-config";
import { type KubeObject, keyOf } from "@taildeck/reconcile/kubernetes";
import { isEqual } from "es-toolkit";
import { Catalog } from "./diagnosis/catalog.ts";
import { Diagnoses, type StoredHealth, type Transition } from "./diagnosis/diagnoses.ts";
import { DirtySet } from "./diagnosis/dirty-set.ts";
import { trackChanges } from "./diagnosis/track-changes.ts";
import { Brakes } from "./kinds/brakes.ts";
import { entryKey } from "./kinds/exposures.ts";
import type { GroupEntry } from "./kinds/groups.ts";
import type { ServiceEntry } from "./kinds/services.ts";
import { observedKinds } from "./kinds/table.ts";
import { diagnosisFailed } from "./kinds/verdict.ts";
import { type Caches, cacheOf, createCaches } from "./sources/caches.ts";
import type { ObserverConfig } from "./sources/config.ts";
import { eventsOn } from "./sources/lookups.ts";
import { findOperator, type Operator, operatorNotice } from "./sources/operator.ts";
import { type Planning, planningOf } from "./sources/snapshot.ts";
import { Tailnets } from "./sources/tailnets.ts";
import { WatchHealth } from "./sources/watch-health.ts";
import type { Change } from "./views/common.ts";
import { type Notice, type ProxyRow, type ServiceRow, serviceKind } from "./views/rows.ts";

/** The pause between two rounds of diagnosis. */
const pauseMs = 100;
const recheckEveryMs = 2_000;

export interface ObserverOptions {
  kube: KubeClient;
  config: ObserverConfig;
  log: Log;
  signal: AbortSignal;
  /** This is called in each round, for notices to show beside the observer's own. */
  databaseNotices(): Notice[];
  /** The kubeconfig's user, if the console runs on someone's own machine and not as its ServiceAccount. */
  asUser?: string;
}

/** Watches the cluster and its tailnets and diagnoses them as they change, so that every request is answered from memory. */
export class Observer {
  /** Resolves once each kind has been listed or has failed to be, and all that was found is diagnosed. */
  readonly ready: Promise<void>;
  /** The operator's namespace. */
  readonly namespace: string;
  readonly config: ObserverConfig;
  readonly cluster: Caches;
  readonly tailnets: Tailnets;
  readonly brakes: Brakes;
  readonly catalog = new Catalog();

  readonly #log: Log;
  readonly #watchHealth: WatchHealth;
  readonly #databaseNotices: () => Notice[];
  readonly #events = new EventEmitter<{ change: [Change]; transition: [Transition] }>();
  readonly #diagnoses = new Diagnoses(this.catalog, {
    change: (change) => this.#events.emit("change", change),
    transition: (transition) => this.#events.emit("transition", transition),
  });
  readonly byKind = this.#diagnoses.byKind;
  readonly deviceSets = this.#diagnoses.deviceSets;
  #dirty = new DirtySet();
  #operator: Operator = { flavor: "none" };
  #unreadable: Problem | undefined;
  #notices: Notice[] = [];
  #recheckAt = 0;
  #diagnosedAt = Date.now();

  /** Returns at once, and watches until `signal` aborts. */
  constructor({ kube, config, log, signal, databaseNotices, asUser }: ObserverOptions) {
    this.namespace = config.namespace;
    this.config = config;
    this.#log = log;
    this.#databaseNotices = databaseNotices;
    this.cluster = createCaches(kube, config, log);
    this.brakes = new Brakes(this.cluster);
    this.#watchHealth = new WatchHealth(this.cluster, config.silenceMs, asUser);
    this.tailnets = new Tailnets({
      kube,
      config,
      signal,
      caches: this.cluster,
      onResult: (name, result) => {
        this.#dirty.addPollResult(name, result);
        if (result.source === "services" && result.changed)
          this.#events.emit("change", { kind: "Tailnet", name });
      },
    });
    trackChanges(this.cluster, this.view, () => this.#dirty);
    this.#forwardChanges();
    for (const cache of Object.values(this.cluster)) void cache.run(signal);
    const first = Promise.withResolvers<void>();
    this.ready = first.promise;
    void this.#run(first.resolve, signal);
  }

  /** Why the cluster cannot be read, if it cannot. The caches may then be out of date. */
  get unreadable(): Problem | undefined {
    return this.#unreadable;
  }

  /** When a round of diagnosis last ran to its end, in epoch milliseconds. */
  get diagnosedAt(): number {
    return this.#diagnosedAt;
  }

  operator(): Operator {
    return this.#operator;
  }

  get view(): Planning["view"] {
    return planningOf(this.cluster, this.#operator, this.namespace).view;
  }

  /** Returns the notices about the cluster, then about each tailnet, then about the database. */
  notices(): Notice[] {
    return this.#notices;
  }

  entries(): ServiceEntry[] {
    return [...this.#diagnoses.services.values()];
  }

  services(): ServiceRow[] {
    return this.catalog.items("namespace").map(({ row }) => row);
  }

  service({ kind, ...name }: Pick<ServiceRow, "kind" | "namespace" | "name">): ServiceEntry | undefined {
    return this.#diagnoses.services.get(entryKey(kind, keyOf(name)));
  }

  proxies(): ProxyRow[] {
    return this.#diagnoses.proxyRows();
  }

  groups(): GroupEntry[] {
    return [...this.#diagnoses.groups.values()];
  }

  dnsRecords(): DnsRecord[] {
    const configMap = this.cluster.configMaps.get(this.view.keyOf(recordsName));
    return (configMap && recordsOf(configMap)) ?? [];
  }

  /** Takes each Service's last recorded status, so that its `since` outlasts a restart. */
  resume(records: StoredHealth[]): void {
    this.#diagnoses.resume(records);
    this.#dirty.everything = true;
  }

  /** Calls the listener for each object that a request would now show differently. */
  onChange(listener: (change: Change) => void): void {
    this.#events.on("change", listener);
  }

  /** Calls the listener whenever a Service appears, goes, or changes its status or reason. */
  onTransition(listener: (transition: Transition) => void): void {
    this.#events.on("transition", listener);
  }

  /** Passes on the changes to objects that are shown as they are, without a diagnosis. */
  #forwardChanges(): void {
    const { configMaps, dnsConfigs } = this.cluster;
    const announce = (kind: KindName, { metadata }: KubeObject) =>
      this.#events.emit("change", { kind, name: metadata.name });
    for (const kind of kinds.filter(({ name }) => observedKinds[name].isShownAsIs))
      cacheOf<KubeObject>(this.cluster, kind).onChange(({ object }) => announce(kind.name, object));
    configMaps.onChange(({ object }) => {
      if (object.metadata.name === recordsName)
        for (const config of dnsConfigs.list()) announce("DNSConfig", config);
    });
    for (const kind of serviceKind.options) {
      eventsOn(this.cluster, kind).onChange(({ object: { involvedObject } }) => {
        const subject = { kind, namespace: involvedObject.namespace ?? "", name: involvedObject.name ?? "" };
        if (this.service(subject)) this.#events.emit("change", subject);
      });
    }
  }

  async #run(onReady: () => void, signal: AbortSignal): Promise<void> {
    const pause = (ms: number) => delay(ms, undefined, { signal }).catch(() => {});
    while (!this.#watchHealth.hasTriedAll && !signal.aborted) await pause(20);
    for (let isFirst = true; !signal.aborted; isFirst = false) {
      try {
        await this.#round(Date.now(), isFirst);
        this.#diagnosedAt = Date.now();
      } catch (error) {
        this.#log.error({ err: error }, "a round of diagnosis failed");
        this.#dirty.everything = true;
        await pause(recheckEveryMs);
      }
      onReady();
      await pause(pauseMs);
    }
    onReady();
  }

  async #round(now: number, isFirst: boolean): Promise<void> {
    const { namespace, cluster: caches, tailnets } = this;
    if (now >= this.#recheckAt) {
      this.#recheckAt = now + recheckEveryMs;
      this.#dirty.waiting = true;
      tailnets.expire(now);
    }
    const dirty = this.#dirty;
    this.#dirty = new DirtySet();
    const { unreadable, notices } = this.#watchHealth.check(now);
    const operator = findOperator(caches, namespace);
    const hasReconnected = tailnets.sync();
    dirty.everything ||=
      isFirst || hasReconnected || !isEqual([unreadable, operator], [this.#unreadable, this.#operator]);
    this.#unreadable = unreadable;
    this.#operator = operator;

    const clock = { now, graceMs: this.config.graceMs };
    const sources = { ...planningOf(caches, operator, namespace), namespace, caches, tailnets, operator };
    const snapshot = { ...sources, log: this.#log, clock, unreadable, isFirst };
    for (const change of this.brakes.update(snapshot, dirty)) this.#events.emit("change", change);
    await this.#diagnoses.update(dirty, snapshot);

    const ofOperator = !unreadable && operatorNotice(snapshot);
    if (ofOperator) notices.push(ofOperator);
    for (const kind of this.#diagnoses.failedKinds()) {
      const { reason, fix } = diagnosisFailed;
      const message = `Taildeck failed while diagnosing a ${kind}, which may be missing from the lists.`;
      notices.push({ severity: "warning", reason, message, fix, tailnet: null });
    }
    notices.push(...tailnets.names.flatMap((name) => tailnets.notices(name)));
    notices.push(...this.#databaseNotices());
    if (isEqual(notices, this.#notices)) return;
    this.#notices = notices;
    this.#events.emit("change", { kind: "Notice", name: "" });
  }
}
