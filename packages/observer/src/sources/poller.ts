import { setTimeout as delay } from "node:timers/promises";
import {
  type DeviceRoutes,
  type Devices,
  type Host,
  indexDevices,
  indexServices,
  type Reading,
  type TailscaleServices,
} from "@taildeck/reconcile/health/evidence";
import type { Problem, Source } from "@taildeck/reconcile/health/finding";
import { TailscaleClient, type TailscaleClientOptions } from "@taildeck/tailscale/client";
import { isTailscaleError } from "@taildeck/tailscale/errors";
import { isEqual, uniqBy } from "es-toolkit";
import type { PollBudget } from "./config.ts";
import { HostQueue, promptGapMs, type Urgency } from "./host-queue.ts";
import { gapFromError, staleGap } from "./tailnet-problems.ts";

const idleMs = 100;
/** Rounds over Services that are well take one request in this many, which leaves room for those that are not. */
const routineShare = 5;

/** One thing that is read again and again. A failure leaves the last reading in place until it is stale. */
interface Slot<T> {
  reading?: Reading<T>;
  failure?: Problem;
  triedAt: number;
}

export interface Observation {
  source: Source;
  /** For hosts, of which Tailscale Service; of all, if absent. */
  name?: string;
  /** False if the reading only became newer. */
  changed: boolean;
}

export interface PollerOptions extends Pick<TailscaleClientOptions, "baseUrl" | "credentials" | "onCall"> {
  /** As shown to people. */
  name: string;
  budget: PollBudget;
  onObservation(observation: Observation): void;
}

/** Keeps a view of one tailnet, one request at a time and within a budget. Nothing that a viewer does reaches it. */
export class TailnetPoller {
  readonly devices: Slot<Devices> = { triedAt: 0 };
  readonly services: Slot<TailscaleServices> = { triedAt: 0 };
  /** By node ID. Read apart from the devices, so that a refusal touches only Connectors. */
  readonly routes: Slot<ReadonlyMap<string, DeviceRoutes>> = { triedAt: 0 };

  readonly #options: PollerOptions;
  readonly #client: TailscaleClient;
  readonly #intervalMs: number;
  readonly #spacingMs: number;
  /** By Tailscale Service name. */
  readonly #hosts = new Map<string, Slot<Host[]>>();
  readonly #hostQueue: HostQueue;
  readonly #askedLists = new Set<Source>();
  /** A refusal that holds for the hosts of every Service, so that only one is tried in each interval. */
  #hostsRefusal: { problem: Problem; retryAt: number } | undefined;
  #followsRoutes = false;
  #wasListLast = false;
  #requests = 0;
  #nextRequestAt = 0;

  constructor(options: PollerOptions) {
    const { baseUrl, credentials, budget } = options;
    this.#options = options;
    this.#intervalMs = budget.intervalSeconds * 1000;
    this.#spacingMs = 60_000 / budget.requestsPerMinute;
    this.#hostQueue = new HostQueue(this.#intervalMs, routineShare * this.#spacingMs);
    const onCall: PollerOptions["onCall"] = (call) => {
      this.#requests++;
      options.onCall?.(call);
    };
    this.#client = new TailscaleClient({ baseUrl, credentials, userAgent: "taildeck-console", onCall });
  }

  /** What stands in the way now, even where the last reading is still good. */
  get problems(): Problem[] {
    const ofHosts =
      this.#hostsRefusal?.problem ?? this.#hosts.values().find(({ failure }) => failure)?.failure;
    const ofLists = [this.devices, this.services].map(({ failure, reading }) => failure ?? reading?.gap);
    return uniqBy(
      [...ofLists, ofHosts].filter((problem) => problem !== undefined),
      ({ reason, fix }) => reason + fix,
    );
  }

  hostsOf(name: string): Reading<Host[]> {
    const gap = this.#hostsRefusal?.problem;
    return this.#hosts.get(name)?.reading ?? (gap && { gap });
  }

  /** Has a list read soon, instead of at its turn. */
  ask(source: Exclude<Source, "hosts">): void {
    this.#askedLists.add(source);
  }

  /** Keeps a Service's hosts read. */
  follow(name: string, urgency: Urgency): void {
    if (!this.#hosts.has(name)) this.#hosts.set(name, { triedAt: 0 });
    this.#hostQueue.follow(name, urgency);
  }

  followRoutes(isWanted: boolean): void {
    this.#followsRoutes = isWanted;
  }

  unfollow(name: string): void {
    this.#hosts.delete(name);
    this.#hostQueue.unfollow(name);
    // A Service that has just taken the name over must ask for it again.
    this.#options.onObservation({ source: "hosts", name, changed: true });
  }

  /** Drops the readings that have missed three turns. A turn for hosts grows with the number of Services. */
  expire(now: number): void {
    const listLifeMs = 3 * this.#intervalMs + 5_000;
    const hostsLifeMs = listLifeMs + 3 * this.#hostQueue.roundMs;
    const expire = (slot: Slot<unknown>, lifeMs: number, source: Source, name?: string) => {
      if (!slot.reading || slot.reading.gap || now - slot.reading.at <= lifeMs) return;
      slot.reading = { gap: slot.failure ?? this.problems.at(-1) ?? staleGap(this.#options.name) };
      this.#options.onObservation({ source, name, changed: true });
    };
    expire(this.devices, listLifeMs, "devices");
    expire(this.services, listLifeMs, "services");
    expire(this.routes, listLifeMs, "routes");
    for (const [name, slot] of this.#hosts) expire(slot, hostsLifeMs, "hosts", name);
  }

  /** Polls until `signal` aborts. Never rejects. */
  async run(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const [startedAt, requestsBefore] = [Date.now(), this.#requests];
      if (startedAt >= this.#nextRequestAt) await this.#readNext(startedAt, signal);
      const spentMs = (this.#requests - requestsBefore) * this.#spacingMs;
      this.#nextRequestAt = Math.max(this.#nextRequestAt, startedAt + (spentMs || idleMs));
      await delay(Math.max(this.#nextRequestAt - Date.now(), 0), undefined, { signal }).catch(() => {});
    }
    await this.#client.close().catch(() => {});
  }

  async #readNext(now: number, signal: AbortSignal): Promise<void> {
    // The one that has waited longer goes first, or a list that always fails slowly would shut the other out.
    const [source] = (["devices", "services", "routes"] as const)
      .filter((list) => this.#isListDue(list, now))
      .sort((a, b) => this[a].triedAt - this[b].triedAt);
    // Hosts get every other turn if they need it, or lists that are slow enough to be always due would shut them out.
    const name = this.#wasListLast || !source ? this.#nextHosts(now) : undefined;
    this.#wasListLast = !name;
    if (name) return this.#readHosts(name, signal);
    if (source === "devices") {
      await this.#read(this.devices, { source }, async () =>
        indexDevices(await this.#client.listDevices(signal)),
      );
    } else if (source === "services") {
      await this.#readServices(signal);
    } else if (source === "routes") {
      await this.#read(this.routes, { source }, () => this.#client.listDeviceRoutes(signal));
    }
    // Whoever finds this reading too early asks again.
    if (source) this.#askedLists.delete(source);
  }

  #isListDue(source: Exclude<Source, "hosts">, now: number): boolean {
    if (source === "routes" && !this.#followsRoutes) return false;
    const { triedAt, failure } = this[source];
    // On a small budget, prompt lists must still leave most of it to hosts.
    const soon = Math.min(Math.max(promptGapMs, routineShare * this.#spacingMs), this.#intervalMs);
    return now - triedAt >= (this.#askedLists.has(source) && !failure ? soon : this.#intervalMs);
  }

  #nextHosts(now: number): string | undefined {
    const isOutage = this.devices.failure && this.services.failure;
    return isOutage || now < (this.#hostsRefusal?.retryAt ?? 0) ? undefined : this.#hostQueue.next(now);
  }

  #readServices(signal: AbortSignal): Promise<void> {
    return this.#read(this.services, { source: "services" }, async () =>
      indexServices(await this.#client.listServices(signal)),
    );
  }

  /** Undefined if there is no such Service. Control answers 400 or 404 for that and for a missing scope alike, so the list decides. */
  async #fetchHosts(name: string, signal: AbortSignal): Promise<Host[] | undefined> {
    const isListed = () => this.services.reading?.value?.byName.has(name.toLowerCase());
    try {
      return await this.#client.listServiceHosts(name, signal);
    } catch (error) {
      if (!isTailscaleError(error, 400, 404)) throw error;
      // Once it is known to be a refusal, a retry costs only the one request.
      if (isListed() && this.#hostsRefusal) throw error;
    }
    if (isListed()) await this.#readServices(signal);
    // It may have been created again since the first try.
    return isListed() && !this.services.failure ? this.#client.listServiceHosts(name, signal) : undefined;
  }

  async #readHosts(name: string, signal: AbortSignal): Promise<void> {
    const slot = this.#hosts.get(name) ?? { triedAt: 0 };
    await this.#read(slot, { source: "hosts", name }, () => this.#fetchHosts(name, signal));
    this.#hostQueue.tried(name, slot.triedAt);
    const wasRefused = this.#hostsRefusal !== undefined;
    const problem = slot.failure?.reason === "TailnetScopeMissing" ? slot.failure : undefined;
    this.#hostsRefusal = problem && { problem, retryAt: Date.now() + this.#intervalMs };
    if (wasRefused !== Boolean(problem)) this.#options.onObservation({ source: "hosts", changed: true });
  }

  /** A `fetch` that finds nothing to read clears the slot. */
  async #read<T>(
    slot: Slot<T>,
    what: Omit<Observation, "changed">,
    fetch: () => Promise<T | undefined>,
  ): Promise<void> {
    const [at, before] = [Date.now(), slot.reading];
    try {
      const value = await fetch();
      slot.reading = value === undefined ? undefined : { value, at };
      slot.failure = undefined;
    } catch (error) {
      slot.failure = gapFromError(this.#options.name, what.source, error);
      // A token keeps the scopes that it was issued with.
      if (slot.failure.reason === "TailnetScopeMissing") this.#client.forgetToken();
      if (!before?.value) slot.reading = { gap: slot.failure };
      if (isTailscaleError(error) && error.retryAfterMs)
        this.#nextRequestAt = Date.now() + error.retryAfterMs;
    }
    slot.triedAt = Date.now();
    const changed = !isEqual(before?.value ?? before?.gap, slot.reading?.value ?? slot.reading?.gap);
    this.#options.onObservation({ ...what, changed });
  }
}
