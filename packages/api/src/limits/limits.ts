import { setImmediate as nextTurnOfLoop } from "node:timers/promises";
import pLimit from "p-limit";
import { KeyedQueues } from "./keyed-queues.ts";
import { Quota } from "./quota.ts";
import { RateLimit } from "./rate-limit.ts";

export const maxCallsPerUser = 256;
export const maxStreamsPerUser = 64;
const mebibyte = 2 ** 20;

/** These limits keep one caller from starving the others. Any Pod can call, since Kubernetes accepts its token. */
export class Limits {
  readonly rate = new RateLimit();
  /** This replica's writes to one ProxyClass run one after another, so that they do not race each other. */
  readonly classWrites = new KeyedQueues(1);
  /** Bytes of large request bodies, from when they are read until they are answered. */
  readonly bodies = new Quota({
    perUser: 4 * mebibyte,
    total: 32 * mebibyte,
    userLimit: "4 MiB of requests under way",
  });
  readonly #calls = new KeyedQueues(
    16,
    new Quota({ perUser: maxCallsPerUser, total: 4_096, userLimit: `${maxCallsPerUser} requests under way` }),
  );
  readonly #streams = new Quota({
    perUser: maxStreamsPerUser,
    total: 4_096,
    userLimit: `${maxStreamsPerUser} live streams open`,
  });
  readonly #openStreams = new WeakMap<Request, () => void>();
  readonly #starting = new KeyedQueues(1);
  readonly #plans = new KeyedQueues(
    1,
    new Quota({ perUser: 32, total: 512, userLimit: "32 previews or saves under way" }),
  );
  readonly #allPlans = pLimit(4);

  /** Runs one call in its user's turn. Throws TOO_MANY_REQUESTS if the user has too many under way. */
  call<Result>(username: string, work: () => Promise<Result>): Promise<Result> {
    return this.#calls.run(username, async () => {
      // A call that is answered from memory never waits, so a burst of them would run back to back. Starting one
      // of a user's calls in each turn of the event loop lets other users' requests in between.
      await this.#starting.run(username, nextTurnOfLoop);
      return work();
    });
  }

  /** Runs a preview or a save in its turn. Few run at once, since each may use tens of megabytes. */
  plan<Result>(username: string, work: () => Promise<Result>): Promise<Result> {
    return this.#plans.run(username, () => this.#allPlans(work));
  }

  /** Counts the request as a live stream, once, until it is aborted or the returned function is called. */
  openStream(username: string, request: Request): () => void {
    const release = this.#openStreams.get(request) ?? this.#streams.take(username);
    this.#openStreams.set(request, release);
    if (request.signal.aborted) release();
    else request.signal.addEventListener("abort", release);
    return release;
  }
}
