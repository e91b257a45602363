import pLimit, { type LimitFunction } from "p-limit";
import type { Quota } from "./quota.ts";

/** A queue for each user, so that one user's work waits only behind their own. */
export class UserQueues {
  readonly #concurrency: number;
  readonly #quota: Quota | undefined;
  readonly #queues = new Map<string, { limit: LimitFunction; size: number }>();

  /** The quota limits how much work may be queued or running. */
  constructor(concurrency: number, quota?: Quota) {
    this.#quota = quota;
    this.#concurrency = concurrency;
  }

  async run<Result>(username: string, work: () => Promise<Result>): Promise<Result> {
    const release = this.#quota?.take(username);
    const queue = this.#queues.get(username) ?? { limit: pLimit(this.#concurrency), size: 0 };
    this.#queues.set(username, queue);
    queue.size++;
    try {
      return await queue.limit(work);
    } finally {
      release?.();
      if (--queue.size === 0) this.#queues.delete(username);
    }
  }
}
