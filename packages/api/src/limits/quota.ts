import { once } from "es-toolkit";
import { tooManyRequests } from "../common/errors.ts";

interface QuotaOptions {
  perUser: number;
  /** The limit for all users together. */
  total: number;
  /** The user's limit in words, for the message "alice already has …". */
  userLimit: string;
}

/** Counts what each user has in use at one time, such as open streams or bytes of requests. */
export class Quota {
  readonly #options: QuotaOptions;
  readonly #used = new Map<string, number>();
  #total = 0;

  constructor(options: QuotaOptions) {
    this.#options = options;
  }

  /** Throws TOO_MANY_REQUESTS past a limit. Returns a function that gives the amount back, once. */
  take(username: string, amount = 1): () => void {
    const { perUser, total, userLimit } = this.#options;
    if ((this.#used.get(username) ?? 0) + amount > perUser)
      throw tooManyRequests(`${username} already has ${userLimit}. Wait for some to end, then try again.`);
    if (this.#total + amount > total)
      throw tooManyRequests("The console is at its limit for all users together. Try again in a moment.");
    this.#add(username, amount);
    return once(() => this.#add(username, -amount));
  }

  #add(username: string, amount: number): void {
    const used = (this.#used.get(username) ?? 0) + amount;
    if (used === 0) this.#used.delete(username);
    else this.#used.set(username, used);
    this.#total += amount;
  }
}
