import type { Logger } from "pino";
import { type Database, isUnavailable, type Transaction } from "./database.ts";

const capacity = 10_000;
/** How often a write is tried after an error other than an outage, such as a connection that a failover cut. */
const attempts = 3;

/** Transactions that must not be lost to an outage. They run in order, and wait in memory while the database is down. */
export class Backlog {
  readonly #database: Database;
  readonly #log: Logger;
  /** For each queued write, the function that lets its caller continue without waiting for it. */
  readonly #pending = new Set<() => void>();
  #tail = Promise.resolve();
  /** Whether the first write in line is waiting for an outage to end. */
  #isBlocked = false;

  constructor(database: Database, log: Logger) {
    this.#database = database;
    this.#log = log;
  }

  /** Never rejects. Resolves to undefined as soon as it is clear that the write cannot be made now. */
  add<T>(write: (tx: Transaction) => Promise<T>): Promise<T | undefined> {
    if (this.#pending.size >= capacity) {
      this.#log.error({ capacity }, "too many writes await the database; dropping one");
      return Promise.resolve(undefined);
    }
    const { promise, resolve } = Promise.withResolvers<T | undefined>();
    const release = () => resolve(undefined);
    this.#pending.add(release);
    if (this.#isBlocked || !this.#database.isUp) release();
    this.#tail = this.#tail.then(async () => {
      resolve(await this.#persist(write));
      this.#pending.delete(release);
    });
    return promise;
  }

  /** Resolves once all earlier writes are made, or cannot be for now. */
  async flush(): Promise<void> {
    if (this.#pending.size > 0) await this.add(async () => {});
  }

  async #persist<T>(write: (tx: Transaction) => Promise<T>): Promise<T | undefined> {
    for (let failures = 0; ; ) {
      try {
        return await this.#database.run((prisma) => prisma.$transaction(write));
      } catch (error) {
        if (isUnavailable(error)) {
          for (const release of this.#pending) release();
          this.#isBlocked = true;
          const isUp = await this.#database.whenUp();
          this.#isBlocked = false;
          if (isUp) continue;
        } else if (++failures < attempts) continue;
        this.#log.error({ err: error }, "a write to the database is lost");
        return undefined;
      }
    }
  }
}
