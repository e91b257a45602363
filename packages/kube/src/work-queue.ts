import { ExponentialBackoff, halfJitterGenerator, type IBackoff } from "cockatiel";

export interface WorkQueueOptions {
  /** The queue's label in metrics. */
  name?: string;
  /** Handles one key. It must not reject. */
  work: (key: string) => Promise<void>;
  /** How many keys are worked on at once in each pool. */
  concurrency: number;
  /** Each pool has its own workers, so slow keys in one pool do not delay the others. */
  workerPoolOf?: (key: string) => string;
  /** The first and the longest delay of `retry`, in milliseconds. The defaults are 50 ms and a minute. */
  backoff?: { initialDelay?: number; maxDelay?: number };
}

interface Pool {
  waiting: Set<string>;
  active: number;
}

const msSince = (time: number | undefined): number => (time === undefined ? 0 : performance.now() - time);

/** Merges duplicate keys and never works on one key twice at once. No work begins before `start`. */
export class WorkQueue {
  readonly name: string;
  readonly #options: WorkQueueOptions;
  readonly #pools = new Map<string, Pool>();
  /** When each waiting key was added, as `performance.now()`. */
  readonly #waiting = new Map<string, number>();
  readonly #active = new Map<string, { done: Promise<void>; again: boolean; since: number }>();
  readonly #timers = new Map<string, { at: number; timer: NodeJS.Timeout }>();
  readonly #backoff: ExponentialBackoff<number>;
  readonly #retries = new Map<string, IBackoff<unknown>>();
  #state: "new" | "running" | "stopped" = "new";

  constructor(options: WorkQueueOptions) {
    this.name = options.name ?? "";
    this.#options = options;
    this.#backoff = new ExponentialBackoff({
      initialDelay: 50,
      maxDelay: 60_000,
      generator: halfJitterGenerator,
      ...options.backoff,
    });
  }

  /** The number of keys that are waiting or being worked on. */
  get size(): number {
    return this.#waiting.size + this.#active.size;
  }

  get longestWaitMs(): number {
    return msSince(this.#waiting.values().next().value);
  }

  get longestRunMs(): number {
    return msSince(this.#active.values().next().value?.since);
  }

  add(key: string): void {
    clearTimeout(this.#timers.get(key)?.timer);
    this.#timers.delete(key);
    if (this.#state === "stopped" || this.#waiting.has(key)) return;
    const active = this.#active.get(key);
    if (active) {
      active.again = true;
      return;
    }
    this.#waiting.set(key, performance.now());
    if (this.#state === "running") this.#assign(key);
  }

  /** Of several delays for one key, the one that ends first counts. */
  addAfter(key: string, delayMs: number): void {
    const at = Date.now() + delayMs;
    const earlier = this.#timers.get(key);
    if (this.#state === "stopped" || (earlier && earlier.at <= at)) return;
    clearTimeout(earlier?.timer);
    this.#timers.set(key, { at, timer: setTimeout(() => this.add(key), delayMs) });
  }

  /** Adds a key after a delay that doubles with each call. Jitter spreads out keys that failed together. */
  retry(key: string): void {
    const backoff = (this.#retries.get(key) ?? this.#backoff).next(undefined);
    this.#retries.set(key, backoff);
    this.addAfter(key, backoff.duration);
  }

  /** Makes the next `retry` of a key start from the first delay again. Call it when the key's work succeeds. */
  resetBackoff(key: string): void {
    this.#retries.delete(key);
  }

  start(): void {
    this.#state = "running";
    for (const key of [...this.#waiting.keys()]) this.#assign(key);
  }

  /** Starts nothing more, and resolves when the work under way has ended. */
  async stop(): Promise<void> {
    this.#state = "stopped";
    for (const { timer } of this.#timers.values()) clearTimeout(timer);
    await Promise.all([...this.#active.values()].map(({ done }) => done));
  }

  #assign(key: string): void {
    const name = this.#options.workerPoolOf?.(key) ?? "";
    const pool = this.#pools.get(name) ?? { waiting: new Set(), active: 0 };
    this.#pools.set(name, pool);
    pool.waiting.add(key);
    // Work starts later, because cache listeners call `add` in the middle of an update.
    queueMicrotask(() => this.#drain(pool));
  }

  #drain(pool: Pool): void {
    for (const key of pool.waiting) {
      if (this.#state !== "running" || pool.active >= this.#options.concurrency) return;
      pool.waiting.delete(key);
      this.#waiting.delete(key);
      pool.active++;
      const done = Promise.resolve(key)
        .then(this.#options.work)
        .finally(() => this.#finish(key, pool));
      this.#active.set(key, { done, again: false, since: performance.now() });
    }
  }

  #finish(key: string, pool: Pool): void {
    const again = this.#active.get(key)?.again;
    this.#active.delete(key);
    pool.active--;
    // The key goes through a timer, so that one which keeps adding itself cannot starve I/O.
    if (again) this.addAfter(key, 0);
    this.#drain(pool);
  }
}
