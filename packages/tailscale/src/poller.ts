import { setTimeout as delay } from "node:timers/promises";
import { ExponentialBackoff, halfJitterGenerator, type IBackoff } from "cockatiel";
import { isEqual } from "es-toolkit";
import type { TailscaleClient } from "./client.ts";
import { isRefusedRead, isTailscaleError } from "./errors.ts";
import { HostQueue, minRereadMs, type Urgency } from "./host-queue.ts";
import type { ServiceHost } from "./models.ts";

const idleMs = 100;
/** Routine reads of hosts take one request in this many, which leaves the rest for Services with a problem. */
const routineShare = 5;

/** Epoch milliseconds that a change of the system clock does not move. */
export const monotonicNow = (): number => performance.timeOrigin + performance.now();

const listReaders = {
  devices: async (client: TailscaleClient, signal: AbortSignal) =>
    new Map((await client.listDevices(signal)).map((device) => [device.nodeId, device])),
  keys: (client: TailscaleClient, signal: AbortSignal) => client.listKeys(signal),
  services: async (client: TailscaleClient, signal: AbortSignal) =>
    new Map((await client.listServices(signal)).map((service) => [service.name, service])),
  // Routes are read apart from the devices, because they need a scope of their own.
  routes: (client: TailscaleClient, signal: AbortSignal) => client.listDeviceRoutes(signal),
};

export type ListName = keyof typeof listReaders;

/** What is known of one list, or of one Tailscale Service's hosts. A failed read leaves the last reading in place. */
export interface Polled<T> {
  /** Both times say when the request was sent: `at` by the system clock, and `sentAt` by `monotonicNow`. */
  reading?: { value: T; at: number; sentAt: number };
  /** Why the last read failed, if it did. */
  error?: Error;
  /** Whether `expire` has dropped the reading. */
  isStale?: boolean;
}

export interface PollResult {
  source: ListName | "hosts";
  /** The Tailscale Service whose hosts were read. Without it, the result concerns the hosts of all. */
  name?: string;
  /** This is false if the reading only became newer. */
  changed: boolean;
}

export interface PollerOptions {
  client: TailscaleClient;
  intervalMs: number;
  /** With a budget, which includes sign-ins, requests go out one at a time. Without one, due lists are read together. */
  requestsPerMinute?: number;
  /** This is called once for the reads that were made together. */
  onResults(results: PollResult[]): void;
}

const newList = <Name extends ListName>(name: Name, isFollowed: boolean) => ({
  ...({} as Polled<Awaited<ReturnType<(typeof listReaders)[Name]>>>),
  name,
  isFollowed,
  triedAt: 0,
  /** When to read it outside the periodic round. */
  extraReadAt: Number.POSITIVE_INFINITY,
});

/** Reads one tailnet's lists once per interval, and the hosts of the Tailscale Services that it is asked to follow. */
export class TailnetPoller {
  readonly lists = {
    devices: newList("devices", true),
    keys: newList("keys", false),
    services: newList("services", true),
    routes: newList("routes", false),
  };
  readonly #options: PollerOptions;
  readonly #spacingMs: number;
  readonly #backoff: ExponentialBackoff<unknown>;
  readonly #hosts = new Map<string, Polled<ServiceHost[]>>();
  readonly #hostQueue: HostQueue;
  /** A missing scope applies to the hosts of every Service, so only one is tried in each interval. */
  #hostsRefusal: { error: Error; retryAt: number } | undefined;
  #retry: IBackoff<unknown> | undefined;
  #round = { startedAt: 0, nextAt: 0 };
  #nextRequestAt = 0;
  #wasListLast = false;
  #isStopped = false;

  constructor(options: PollerOptions) {
    const { intervalMs, requestsPerMinute } = options;
    this.#options = options;
    this.#spacingMs = requestsPerMinute ? 60_000 / requestsPerMinute : 0;
    this.#hostQueue = new HostQueue(intervalMs, routineShare * this.#spacingMs);
    // At its limit the back-off is no shorter than the interval, and so adds no reads.
    const maxDelay = 2 * intervalMs;
    this.#backoff = new ExponentialBackoff({ initialDelay: 5_000, maxDelay, generator: halfJitterGenerator });
  }

  /** Why the hosts of some followed Service cannot be read, if there is such a Service. */
  get hostsError(): Error | undefined {
    return this.#hostsRefusal?.error ?? this.#hosts.values().find(({ error }) => error)?.error;
  }

  /** Returns undefined until the first read has been tried, and an empty object if the Service does not exist. */
  hostsOf(name: string): Polled<ServiceHost[]> | undefined {
    const hosts = this.#hosts.get(name);
    return this.#hostsRefusal && !hosts?.reading ? { error: this.#hostsRefusal.error } : hosts;
  }

  followHosts(name: string, urgency: Urgency): void {
    this.#hostQueue.follow(name, urgency);
  }

  unfollowHosts(name: string): void {
    this.#hosts.delete(name);
    this.#hostQueue.unfollow(name);
  }

  /** Reads a list once more, no later than after this delay. */
  readAfter(name: ListName, delayMs: number): void {
    const list = this.lists[name];
    list.extraReadAt = Math.min(list.extraReadAt, monotonicNow() + delayMs);
  }

  /** Reads a list as soon as the budget allows, unless it is failing. On a small budget, most is left for hosts. */
  readSoon(name: ListName): void {
    const { triedAt, error } = this.lists[name];
    const gapMs = Math.max(minRereadMs, routineShare * this.#spacingMs);
    if (!error) this.readAfter(name, triedAt + gapMs - monotonicNow());
  }

  /** Drops the readings that should have been renewed three times. For hosts, that takes longer the more Services there are. */
  expire(now: number): void {
    const listLifeMs = 3 * this.#options.intervalMs + 5_000;
    const hostsLifeMs = listLifeMs + 3 * this.#hostQueue.roundMs;
    const expire = (polled: Polled<unknown>, lifeMs: number, what: Omit<PollResult, "changed">) => {
      if (!polled.reading || now - polled.reading.at <= lifeMs) return;
      Object.assign(polled, { reading: undefined, isStale: true });
      this.#options.onResults([{ ...what, changed: true }]);
    };
    for (const list of Object.values(this.lists)) expire(list, listLifeMs, { source: list.name });
    for (const [name, hosts] of this.#hosts) expire(hosts, hostsLifeMs, { source: "hosts", name });
  }

  /** Polls until `stop` is called or `signal` aborts. A failed read never ends it. */
  async run(signal: AbortSignal): Promise<void> {
    const { client, onResults } = this.#options;
    while (!signal.aborted && !this.#isStopped) {
      const [startedAt, requestsBefore] = [monotonicNow(), client.requestCount];
      const results = startedAt >= this.#nextRequestAt ? await this.#readDue(startedAt, signal) : [];
      if (results.length > 0) onResults(results);
      const spentMs = results.length > 0 ? (client.requestCount - requestsBefore) * this.#spacingMs : idleMs;
      this.#nextRequestAt = Math.max(this.#nextRequestAt, startedAt + spentMs);
      const waitMs = Math.ceil(Math.max(this.#nextRequestAt - monotonicNow(), 0)) + 1;
      await delay(waitMs, undefined, { signal }).catch(() => {});
    }
  }

  /** Reads that are under way still finish, and are reported. */
  stop(): void {
    this.#isStopped = true;
  }

  async #readDue(now: number, signal: AbortSignal): Promise<PollResult[]> {
    if (now >= this.#round.nextAt) this.#round = { startedAt: now, nextAt: now + this.#options.intervalMs };
    const followed = Object.values(this.lists).filter(({ isFollowed }) => isFollowed);
    // The list that has waited longest goes first, or one that always fails slowly would shut the others out.
    const due = followed
      .filter(({ triedAt, extraReadAt }) => triedAt < this.#round.startedAt || extraReadAt <= now)
      .sort((a, b) => a.triedAt - b.triedAt)
      .slice(0, this.#spacingMs ? 1 : undefined);
    // Hosts get every other turn if they need it, or lists that are slow enough to be always due would shut them out.
    const name = this.#wasListLast || due.length === 0 ? this.#nextHosts(now) : undefined;
    this.#wasListLast = !name;
    if (name) return this.#readHosts(name, signal);

    const results = await Promise.all(due.map((list) => this.#readList(list.name, signal)));
    if (!followed.some(({ error }) => error)) this.#retry = undefined;
    else if (due.some(({ error }) => error)) {
      this.#retry = (this.#retry ?? this.#backoff).next(undefined);
      this.#round.nextAt = Math.min(this.#round.nextAt, monotonicNow() + this.#retry.duration);
    }
    return results;
  }

  async #readList(source: ListName, signal: AbortSignal): Promise<PollResult> {
    const list = this.lists[source];
    list.triedAt = monotonicNow();
    if (list.extraReadAt <= list.triedAt) list.extraReadAt = Number.POSITIVE_INFINITY;
    const changed = await this.#read<unknown>(list, () => listReaders[source](this.#options.client, signal));
    return { source, changed };
  }

  #nextHosts(now: number): string | undefined {
    const isOutage = this.lists.devices.error && this.lists.services.error;
    return isOutage || now < (this.#hostsRefusal?.retryAt ?? 0) ? undefined : this.#hostQueue.next(now);
  }

  async #readHosts(name: string, signal: AbortSignal): Promise<PollResult[]> {
    const { client, intervalMs } = this.#options;
    const { services } = this.lists;
    const isListed = () =>
      services.reading?.value.keys().some((key) => key.toLowerCase() === name.toLowerCase());
    const results: PollResult[] = [];
    const hosts = this.#hosts.get(name) ?? {};
    const changed = await this.#read(hosts, () =>
      client.listServiceHosts(name, signal).catch(async (error) => {
        // The control API answers 400 or 404 both for a missing Service and for a missing scope, so a fresh list decides.
        // Once the scope is known to be missing, a retry costs only the one request.
        if (!isTailscaleError(error, 400, 404) || (isListed() && this.#hostsRefusal)) throw error;
        if (isListed()) results.push(await this.#readList("services", signal));
        // The Service may have been created again since the first try.
        return isListed() && !services.error ? client.listServiceHosts(name, signal) : undefined;
      }),
    );
    if (this.#hostQueue.tried(name, monotonicNow())) this.#hosts.set(name, hosts);
    results.push({ source: "hosts", name, changed });

    const error = isRefusedRead(hosts.error) ? hosts.error : undefined;
    if (Boolean(error) !== Boolean(this.#hostsRefusal)) results.push({ source: "hosts", changed: true });
    this.#hostsRefusal = error && { error, retryAt: monotonicNow() + intervalMs };
    return results;
  }

  /** Returns whether anything but the time has changed. A `fetch` that returns nothing clears the reading. */
  async #read<T>(polled: Polled<T>, fetch: () => Promise<T | undefined>): Promise<boolean> {
    const contentOf = () => polled.reading?.value ?? polled.error?.message ?? polled.isStale;
    const [before, at, sentAt] = [contentOf(), Date.now(), monotonicNow()];
    try {
      const value = await fetch();
      Object.assign(polled, {
        reading: value && { value, at, sentAt },
        error: undefined,
        isStale: undefined,
      });
    } catch (error) {
      polled.error = error as Error;
      // A token keeps the scopes that it was issued with, so a scope that is granted later needs a new one.
      if (isRefusedRead(error)) this.#options.client.forgetToken();
      if (isTailscaleError(error) && error.retryAfterMs)
        this.#nextRequestAt = monotonicNow() + error.retryAfterMs;
    }
    return !isEqual(before, contentOf());
  }
}
