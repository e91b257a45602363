import { TRPCError } from "@trpc/server";

export interface QuotaOptions {
  perUser: number;
  /** For all users together. */
  total: number;
  /** Completes "alice already has …". */
  userLimit: string;
}

/** Counts what each user holds at one time, such as open streams or bytes of requests. */
export class Quota {
  readonly #options: QuotaOptions;
  readonly #held = new Map<string, number>();
  #total = 0;

  constructor(options: QuotaOptions) {
    this.#options = options;
  }

  /** Throws TOO_MANY_REQUESTS past a limit. Returns a function that gives the amount back, once. */
  take(username: string, amount = 1): () => void {
    const { perUser, total, userLimit } = this.#options;
    const refuse = (message: string) => new TRPCError({ code: "TOO_MANY_REQUESTS", message });
    if (this.#heldBy(username) + amount > perUser)
      throw refuse(`${username} already has ${userLimit}. Wait for some to end, then try again.`);
    if (this.#total + amount > total)
      throw refuse("The console is at its limit for all users together. Try again in a moment.");
    this.#add(username, amount);
    let left = amount;
    return () => {
      this.#add(username, -left);
      left = 0;
    };
  }

  #heldBy(username: string): number {
    return this.#held.get(username) ?? 0;
  }

  #add(username: string, amount: number): void {
    const held = this.#heldBy(username) + amount;
    if (held === 0) this.#held.delete(username);
    else this.#held.set(username, held);
    this.#total += amount;
  }
}
