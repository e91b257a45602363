import { LRUCache } from "lru-cache";
import { tooManyRequests } from "../common/errors.ts";

const perMinute = 120;

/** Limits the actions that write to the database. Any Pod's token can sign in, and must not be able to fill it. */
export class RateLimit {
  readonly #counts = new LRUCache<string, number>({ max: 10_000, ttl: 60_000, noUpdateTTL: true });

  /** Counts one of `what`, and throws TOO_MANY_REQUESTS past the limit. */
  count(username: string, what: "sign-ins" | "refused changes"): void {
    const key = `${what}/${username}`;
    const count = (this.#counts.get(key) ?? 0) + 1;
    this.#counts.set(key, count);
    if (count <= perMinute) return;
    throw tooManyRequests(
      `${username} has made over ${perMinute} ${what} in a minute. Wait for the minute to pass.`,
    );
  }
}
