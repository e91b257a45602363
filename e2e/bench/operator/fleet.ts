import { proxyGroups } from "@taildeck/reconcile/crds";
import {
  configMaps,
  endpointSlices,
  namespaces,
  services,
} from "@taildeck/reconcile/internal/kubernetes/resources";
import { type EndpointSlice, isTrue, keyOf, parseKey } from "@taildeck/reconcile/kubernetes";
import { range } from "es-toolkit";
import pLimit from "p-limit";
import { haService, proxyGroup } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import type { Testbed } from "./testbed.ts";

export const fleetNamespace = "bench";
export const capMs = 10 * 60_000;

export const inParallel = <T, Result>(items: T[], work: (item: T) => Promise<Result>) =>
  pLimit(16).map(items, work);

export const keysOf = (prefix: string, count: number): string[] =>
  range(count).map((number) => `${fleetNamespace}/${prefix}-${number}`);

/** Written by hand, since a Pod for every Service would measure the simulated node. */
export function backendsOf(key: string, address = "10.244.200.1"): EndpointSlice {
  const metadata = parseKey(key);
  return {
    metadata: { ...metadata, labels: { "kubernetes.io/service-name": metadata.name } },
    addressType: "IPv4",
    endpoints: [{ addresses: [address], conditions: { ready: true } }],
    ports: [{ name: "http", port: 8080 }],
  };
}

/** Resolves when `isDone` holds, as of the change that made it so, or with false after `ms`. */
export function until(
  cache: { onChange(listener: () => void): () => void },
  isDone: () => boolean,
  ms = capMs,
) {
  const { promise, resolve } = Promise.withResolvers<boolean>();
  const look = () => isDone() && resolve(true);
  const timer = setTimeout(() => resolve(false), ms);
  const unsubscribe = cache.onChange(look);
  look();
  return promise.finally(() => {
    clearTimeout(timer);
    unsubscribe();
  });
}

/** The Services of one namespace, and which of them have an address. */
export class Fleet {
  readonly #testbed: Testbed;
  readonly #services;
  readonly #addressed = new Set<string>();
  readonly #backed = new Set<string>();

  static async open(testbed: Testbed): Promise<Fleet> {
    await testbed.cluster.kube.create(namespaces, { metadata: { name: fleetNamespace } });
    return new Fleet(
      testbed,
      await testbed.watch(services, ({ status }) => Boolean(status?.loadBalancer?.ingress?.length)),
    );
  }

  private constructor(testbed: Testbed, cache) {
    this.#testbed = testbed;
    this.#services = cache;
    cache.onChange(({ object, after }) =>
      this.#addressed[after?.summary ? "add" : "delete"](keyOf(object.metadata)),
    );
  }

  get addressed(): number {
    return this.#addressed.size;
  }

  /** Two replicas. An operator must be running. */
  async addGroup(name: string, tailnet?: string): Promise<void> {
    const { cluster } = this.#testbed;
    await cluster.create(proxyGroup(name, { replicas: 2, tailnet }));
    await eventually(async () => isTrue(await cluster.get(proxyGroups, name), "ProxyGroupReady"));
  }

  async addBackends(keys: string[]): Promise<void> {
    const missing = keys.filter((key) => !this.#backed.has(key));
    await inParallel(missing, (key) => this.#testbed.cluster.kube.create(endpointSlices, backendsOf(key)));
    for (const key of missing) this.#backed.add(key);
  }

  /** HA Services, each with a ready backend. */
  async add(keys: string[], group: string): Promise<void> {
    await this.addBackends(keys);
    await inParallel(keys, (key) =>
      this.#testbed.cluster.kube.create(services, haService(key, group, { spec: { selector: undefined } })),
    );
  }

  /** False if they do not all have one after `ms`. */
  haveAddresses(keys: string[], ms = capMs): Promise<boolean> {
    const waiting = [...keys];
    const isDone = () => {
      while (this.#addressed.has(waiting.at(-1))) waiting.pop();
      return waiting.length === 0;
    };
    return until(this.#services, isDone, ms);
  }

  async expectAddresses(keys: string[]): Promise<void> {
    if (!(await this.haveAddresses(keys)))
      throw new Error(`not all of ${keys.length} Services got an address`);
  }

  /** Leaves the groups running and empty, whoever had the last turn. No operator may be running. */
  async clear(): Promise<void> {
    const { cluster, ours } = this.#testbed;
    const { kube, tailnets } = cluster;
    await inParallel(await cluster.list(services, fleetNamespace), async ({ metadata }) => {
      if (metadata.finalizers) await kube.patch(services, metadata, { metadata: { finalizers: null } });
      await cluster.delete(services, keyOf(metadata));
    });
    await inParallel(await cluster.list(configMaps, "tailscale", "taildeck/ledger"), ({ metadata }) =>
      kube.delete(configMaps, metadata),
    );
    for (const tailnet of tailnets.all) tailnet.services.clear();
    await this.#testbed.during(ours, async () => {
      const devices = tailnets.all.flatMap((tailnet) => [...tailnet.devices.values()]);
      await eventually(() => devices.every(({ advertisedServices }) => advertisedServices.size === 0));
      await cluster.quiet(500);
    });
  }
}
