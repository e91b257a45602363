import type { DatabaseSync } from "node:sqlite";
import { setImmediate } from "node:timers/promises";
import { Mutex } from "es-toolkit";
import type { Sql } from "../sql/driver.ts";

/** A transaction has sole use of the connection until it is committed or rolled back. */
class Transaction {
  readonly #db: DatabaseSync;
  #release: (() => void) | undefined;

  constructor(db: DatabaseSync, release: () => void) {
    this.#db = db;
    this.#release = release;
  }

  use<T>(work: (db: DatabaseSync) => T): T {
    // SQLite rolls back by itself after some errors, and would then commit each later statement alone.
    if (!this.#release || !this.#db.isTransaction) throw new Error("The transaction has already ended.");
    return work(this.#db);
  }

  commit(): void {
    try {
      this.use((db) => db.exec("COMMIT"));
    } finally {
      this.end();
    }
  }

  /** Rolls back whatever is not committed, and gives the connection to its next user. */
  end(): void {
    const release = this.#release;
    if (!release) return;
    this.#release = undefined;
    try {
      if (this.#db.isTransaction) this.#db.exec("ROLLBACK");
    } finally {
      release();
    }
  }
}

/** One SQLite connection, which its users get in turn so that no statement lands in another's transaction. */
export class Connection {
  readonly #db: DatabaseSync;
  readonly #mutex = new Mutex();

  constructor(db: DatabaseSync) {
    this.#db = db;
  }

  async use<T>(work: (db: DatabaseSync) => T): Promise<T> {
    await this.#acquire();
    try {
      return work(this.#db);
    } finally {
      this.#mutex.release();
    }
  }

  async begin(): Promise<Transaction> {
    await this.#acquire();
    try {
      this.#db.exec("BEGIN");
    } catch (error) {
      this.#mutex.release();
      throw error;
    }
    return new Transaction(this.#db, () => this.#mutex.release());
  }

  async transaction(work: (sql: Sql) => Promise<void>): Promise<void> {
    const transaction = await this.begin();
    try {
      await work({
        run: async (script) => transaction.use((db) => db.exec(script)),
        query: async (statement) => transaction.use((db) => db.prepare(statement).all()),
      });
      transaction.commit();
    } finally {
      transaction.end();
    }
  }

  async #acquire(): Promise<void> {
    await this.#mutex.acquire();
    // SQLite's calls block, so a long queue of them would otherwise keep every request waiting.
    await setImmediate();
  }
}
