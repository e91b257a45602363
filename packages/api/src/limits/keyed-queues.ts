import pLimit, { type LimitFunction } from "p-limit";
import type { Quota } from "./quota.ts";

/** A queue for each key, such as a username. Work waits only behind other work with the same key. */
export class KeyedQueues {
  readonly #concurrency: number;
  readonly #quota: Quota | undefined;
  readonly #queues = new Map<string, { limit: LimitFunction; size: number }>();

  /** The quota limits how much work may be queued or running. */
  constructor(concurrency: number, quota?: Quota) {
    this.#quota = quota;
    this.#concurrency = concurrency;
  }

  async run<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const release = this.#quota?.take(key);
    const queue = this.#queues.get(key) ?? { limit: pLimit(this.#concurrency), size: 0 };
    this.#queues.set(key, queue);
    queue.size++;
    try {
      return await queue.limit(work);
    } finally {
      release?.();
      if (--queue.size === 0) this.#queues.delete(key);
    }
  }
}
