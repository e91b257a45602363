export interface WorkQueueOptions {
  /** What its keys name, for metrics. */
  name?: string;
  /** Must not reject. */
  work: (key: string) => Promise<void>;
  /** Keys worked on at once in each lane. */
  concurrency: number;
  /** Lanes do not wait for each other. */
  laneOf?: (key: string) => string;
}

interface Lane {
  waiting: Set<string>;
  active: number;
}

const msSince = (time: number | undefined): number => (time === undefined ? 0 : performance.now() - time);

/** Merges duplicate keys and never works on one key twice at once. It holds keys back until `start`. */
export class WorkQueue {
  readonly #options: WorkQueueOptions;
  readonly #lanes = new Map<string, Lane>();
  /** Since when, as `performance.now()`. */
  readonly #waiting = new Map<string, number>();
  readonly #active = new Map<string, { done: Promise<void>; again: boolean; since: number }>();
  readonly #timers = new Map<string, { at: number; timer: NodeJS.Timeout }>();
  #state: "new" | "running" | "stopped" = "new";

  constructor(options: WorkQueueOptions) {
    this.#options = options;
  }

  /** Keys that are waiting or being worked on. */
  get size(): number {
    return this.#waiting.size + this.#active.size;
  }

  get name(): string {
    return this.#options.name ?? "";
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
    const name = this.#options.laneOf?.(key) ?? "";
    const lane = this.#lanes.get(name) ?? { waiting: new Set(), active: 0 };
    this.#lanes.set(name, lane);
    lane.waiting.add(key);
    // Not at once: `add` is called from cache listeners, in the middle of an update.
    queueMicrotask(() => this.#drain(lane));
  }

  #drain(lane: Lane): void {
    for (const key of lane.waiting) {
      if (this.#state !== "running" || lane.active >= this.#options.concurrency) return;
      lane.waiting.delete(key);
      this.#waiting.delete(key);
      lane.active++;
      const done = Promise.resolve(key)
        .then(this.#options.work)
        .finally(() => this.#finish(key, lane));
      this.#active.set(key, { done, again: false, since: performance.now() });
    }
  }

  #finish(key: string, lane: Lane): void {
    const again = this.#active.get(key)?.again;
    this.#active.delete(key);
    lane.active--;
    // Through the event loop, so that a key which keeps asking for itself cannot starve I/O.
    if (again) this.addAfter(key, 0);
    this.#drain(lane);
  }
}
