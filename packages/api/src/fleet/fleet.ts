import { EventEmitter } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { KubeClient } from "@taildeck/kube/client";
import type { Log } from "@taildeck/kube/log";
import type { Problem } from "@taildeck/reconcile/health/finding";
import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { Change } from "../shapes/live.ts";
import { Backlog, trackChanges } from "./backlog.ts";
import { Brakes } from "./brakes.ts";
import { Catalog } from "./catalog.ts";
import { type Caches, createCaches, createIndexes, type Indexes } from "./cluster.ts";
import type { FleetConfig } from "./config.ts";
import type { DeviceSets } from "./device-sets.ts";
import { Diagnoses, type StoredHealth } from "./diagnoses.ts";
import { Dns } from "./dns.ts";
import { entryKey } from "./exposures.ts";
import type { GroupEntry } from "./groups.ts";
import { findOperator, type Operator, operatorNotices } from "./operator.ts";
import type { ServiceEntry } from "./services.ts";
import { Sight } from "./sight.ts";
import { Tailnets } from "./tailnets.ts";
import type { Notice, ProxyRow, ServiceRow } from "./views.ts";

/** Between rounds. */
const restMs = 100;
const recheckEveryMs = 2_000;

export interface FleetOptions {
  kube: KubeClient;
  config: FleetConfig;
  log: Log;
  signal: AbortSignal;
  /** Asked in each round. */
  databaseNotices(): Notice[];
  /** Whose kubeconfig the console runs with, in a trial. */
  asUser?: string;
}

/** Returns at once, and watches until `signal` aborts. */
export function startFleet(options: FleetOptions): Fleet {
  return new Fleet(options);
}

/** The cluster and its tailnets, diagnosed as they change, so that every request is answered from memory. */
class Fleet {
  /** Resolves once each kind has been listed or has failed to be, and all that was found is diagnosed. */
  readonly ready: Promise<void>;
  /** The operator's. */
  readonly namespace: string;
  readonly config: FleetConfig;
  readonly cluster: Caches;
  readonly indexes: Indexes;
  readonly tailnets: Tailnets;
  readonly brakes: Brakes;
  readonly dns = new Dns();
  readonly catalog = new Catalog();

  readonly #log: Log;
  readonly #sight: Sight;
  readonly #databaseNotices: () => Notice[];
  readonly #events = new EventEmitter<{ change: [Change]; transition: [] }>();
  readonly #diagnoses = new Diagnoses(this.catalog, {
    change: (change) => this.#events.emit("change", change),
    transition: () => this.#events.emit("transition"),
  });
  #backlog = new Backlog();
  #operator: Operator = { flavor: "none" };
  #gap: Problem | undefined;
  #notices: Notice[] = [];
  #recheckAt = 0;
  #diagnosedAt = Date.now();

  constructor({ kube, config, log, signal, databaseNotices, asUser }: FleetOptions) {
    this.namespace = config.namespace;
    this.config = config;
    this.#log = log;
    this.#databaseNotices = databaseNotices;
    this.cluster = createCaches(kube, config, log);
    this.indexes = createIndexes(this.cluster);
    this.brakes = new Brakes(this.cluster);
    this.#sight = new Sight(this.cluster, config.silenceMs, asUser);
    this.tailnets = new Tailnets({
      kube,
      config,
      signal,
      caches: this.cluster,
      onObservation: (name, observation) => {
        this.#backlog.addObservation(name, observation);
        if (observation.source === "services" && observation.changed)
          this.#events.emit("change", { kind: "Tailnet", name });
      },
    });
    trackChanges(this.cluster, this.indexes, () => this.#backlog);
    this.#relayChanges();
    for (const cache of Object.values(this.cluster)) void cache.run(signal);
    const first = Promise.withResolvers<void>();
    this.ready = first.promise;
    void this.#run(first.resolve, signal);
  }

  /** Why what the caches show cannot be trusted, if it cannot. */
  get gap(): Problem | undefined {
    return this.#gap;
  }

  /** When a round of diagnosis last ran to its end, in epoch milliseconds. */
  get diagnosedAt(): number {
    return this.#diagnosedAt;
  }

  operator(): Operator {
    return this.#operator;
  }

  /** Of the cluster, of each tailnet, then of the database. */
  notices(): Notice[] {
    return this.#notices;
  }

  entries(): ServiceEntry[] {
    return [...this.#diagnoses.services.values()];
  }

  services(): ServiceRow[] {
    return this.catalog.cards("namespace").map(({ row }) => row);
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

  get deviceSets(): DeviceSets {
    return this.#diagnoses.deviceSets;
  }

  get policies(): Diagnoses["policies"] {
    return this.#diagnoses.policies;
  }

  /** Takes each Service's last recorded status, so that its `since` outlasts a restart. */
  resume(records: StoredHealth[]): void {
    this.#diagnoses.resume(records);
    this.#backlog.everything = true;
  }

  /** Tells of whatever a request would now answer differently. Returns a function that unsubscribes. */
  onChange(listener: (change: Change) => void): () => void {
    this.#events.on("change", listener);
    return () => this.#events.off("change", listener);
  }

  /** Tells when a Service appears, goes, or changes its status or reason. */
  onTransition(listener: () => void): () => void {
    this.#events.on("transition", listener);
    return () => this.#events.off("transition", listener);
  }

  /** These are shown as they are, without a diagnosis. */
  #relayChanges(): void {
    const { proxyClasses, tailnets, serviceEvents, ingressEvents } = this.cluster;
    proxyClasses.onChange(({ object }) =>
      this.#events.emit("change", { kind: "ProxyClass", name: object.metadata.name }),
    );
    tailnets.onChange(({ object }) =>
      this.#events.emit("change", { kind: "Tailnet", name: object.metadata.name }),
    );
    for (const [kind, events] of [
      ["Service", serviceEvents],
      ["Ingress", ingressEvents],
    ] as const) {
      events.onChange(({ object: { involvedObject } }) => {
        const subject = { kind, namespace: involvedObject.namespace ?? "", name: involvedObject.name ?? "" };
        if (this.service(subject)) this.#events.emit("change", subject);
      });
    }
  }

  async #run(onReady: () => void, signal: AbortSignal): Promise<void> {
    const rest = (ms: number) => delay(ms, undefined, { signal }).catch(() => {});
    while (!this.#sight.hasTriedAll && !signal.aborted) await rest(20);
    for (let isFirst = true; !signal.aborted; isFirst = false) {
      try {
        await this.#round(Date.now(), isFirst);
        this.#diagnosedAt = Date.now();
      } catch (error) {
        this.#log.error({ err: error }, "a round of diagnosis failed");
        this.#backlog.everything = true;
        await rest(recheckEveryMs);
      }
      onReady();
      await rest(restMs);
    }
    onReady();
  }

  async #round(now: number, isFirst: boolean): Promise<void> {
    const { namespace, cluster: caches, indexes, tailnets } = this;
    if (now >= this.#recheckAt) {
      this.#recheckAt = now + recheckEveryMs;
      this.#backlog.waiting = true;
      tailnets.expire(now);
    }
    const backlog = this.#backlog;
    this.#backlog = new Backlog();
    const { gap, notices } = this.#sight.check(now);
    const operator = findOperator(caches, namespace);
    const hasReconnected = tailnets.sync();
    backlog.everything ||=
      isFirst || hasReconnected || !isDeepStrictEqual([gap, operator], [this.#gap, this.#operator]);
    this.#gap = gap;
    this.#operator = operator;

    const clock = { now, graceMs: this.config.graceMs };
    const scene = {
      namespace,
      log: this.#log,
      caches,
      indexes,
      tailnets,
      operator,
      clock,
      gap,
      isFirst,
    };
    for (const change of this.brakes.update(scene, backlog)) {
      if (change.kind === "Ingress") backlog.ingresses.add(keyOf(change));
      this.#events.emit("change", change);
    }
    await this.#diagnoses.update(backlog, scene);
    for (const name of this.dns.update(scene)) this.#events.emit("change", { kind: "DNSConfig", name });

    if (!gap) notices.push(...operatorNotices(scene));
    notices.push(...tailnets.names.flatMap((name) => tailnets.notices(name)));
    notices.push(...this.#databaseNotices());
    if (isDeepStrictEqual(notices, this.#notices)) return;
    this.#notices = notices;
    this.#events.emit("change", { kind: "Notice", name: "" });
  }
}

export type { Fleet };
