import { hash } from "node:crypto";
import { isKubeError } from "@taildeck/kube";
import { TRPCError } from "@trpc/server";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { tooManyRequests } from "../common/errors.ts";

/** How long an answer is cached, and so how long a revoked role or token keeps working. */
export const reviewLifetimeMs = 5_000;

/** How long a cached answer is reused while Kubernetes is down, so that people can still see the outage in the console. */
const outageGraceMs = 5 * 60_000;
const deadlineMs = 10_000;
const maxQueued = 10_000;

function isOutage(error: unknown): boolean {
  // Our own full queue does not count as an outage, or a flood of requests would keep a revoked token alive.
  if (error instanceof TRPCError) return false;
  return !isKubeError(error) || error.status >= 500 || error.status === 429;
}

/** Matches our own deadline, and undici's for a connection that is never accepted. */
const isTimeout = (error: unknown): boolean => error instanceof Error && error.name.endsWith("TimeoutError");

/** Caches the answers to access and token reviews. Equal questions share a review. Keys are hashed, as they may be tokens. */
export class ReviewCache<Answer> {
  readonly #answers = new LRUCache<string, { answer: Answer; askedAt: number; answeredAt: number }>({
    max: 50_000,
  });
  readonly #underWay = new Map<string, Promise<Answer>>();
  readonly #newQuestions = pLimit(16);
  /** Reviews that succeeded before have their own queue, so that a flood of made-up tokens delays nobody who is signed in. */
  readonly #renewals = pLimit(16);
  /** When a review last ran out of time, unless one has been answered since. */
  #timedOutAt = 0;

  async get(question: string, review: (signal: AbortSignal) => Promise<Answer>): Promise<Answer> {
    const key = hash("sha256", question);
    const known = this.#answers.get(key);
    if (known && Date.now() - known.askedAt < reviewLifetimeMs) return known.answer;
    const answer =
      this.#underWay.get(key) ?? this.#ask(key, review).finally(() => this.#underWay.delete(key));
    this.#underWay.set(key, answer);
    // While the API server hangs, the cached answer is returned at once. Otherwise each of a request's reviews would time out in turn.
    const isHanging = Date.now() - this.#timedOutAt < 2 * deadlineMs;
    if (!isHanging || !known || Date.now() - known.answeredAt >= outageGraceMs) return answer;
    answer.catch(() => {});
    return known.answer;
  }

  async #ask(key: string, review: (signal: AbortSignal) => Promise<Answer>): Promise<Answer> {
    const limit = this.#answers.get(key)?.answer ? this.#renewals : this.#newQuestions;
    try {
      if (limit.pendingCount >= maxQueued) {
        throw tooManyRequests("Too many access checks are waiting. Try again.");
      }
      const answer = await limit(() => review(AbortSignal.timeout(deadlineMs)));
      this.#timedOutAt = 0;
      this.#answers.set(key, { answer, askedAt: Date.now(), answeredAt: Date.now() });
      return answer;
    } catch (error) {
      if (isTimeout(error)) this.#timedOutAt = Date.now();
      const known = this.#answers.get(key);
      if (!known || !isOutage(error) || Date.now() - known.answeredAt >= outageGraceMs) throw error;
      known.askedAt = Date.now();
      return known.answer;
    }
  }
}
