import { LRUCache } from "lru-cache";
import { tooManyRequests } from "../common/errors.ts";

const perMinute = 120;

/** Every Pod has a token that Kubernetes accepts, and none of them may fill the database with it. */
export class RateLimit {
  readonly #counts = new LRUCache<string, number>({ max: 10_000, ttl: 60_000, noUpdateTTL: true });

  /** Counts one of `what`, and throws TOO_MANY_REQUESTS past the limit. */
  spend(username: string, what: "sign-ins" | "refused changes"): void {
    const key = `${what}/${username}`;
    const count = (this.#counts.get(key) ?? 0) + 1;
    this.#counts.set(key, count);
    if (count <= perMinute) return;
    throw tooManyRequests(
      `${username} has made over ${perMinute} ${what} in a minute. Wait for the minute to pass.`,
    );
  }
}
