import pLimit, { type LimitFunction } from "p-limit";

/** A queue for each user, so that one user's work waits only behind their own. */
export class UserQueues {
  readonly #concurrency: number;
  readonly #queues = new Map<string, { limit: LimitFunction; size: number }>();

  constructor(concurrency: number) {
    this.#concurrency = concurrency;
  }

  async run<Result>(username: string, work: () => Promise<Result>): Promise<Result> {
    const queue = this.#queues.get(username) ?? { limit: pLimit(this.#concurrency), size: 0 };
    this.#queues.set(username, queue);
    queue.size++;
    try {
      return await queue.limit(work);
    } finally {
      if (--queue.size === 0) this.#queues.delete(username);
    }
  }
}
