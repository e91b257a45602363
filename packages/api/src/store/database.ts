import { setTimeout as delay } from "node:timers/promises";
import { messageOf } from "@taildeck/kube/errors";
import { TRPCError } from "@trpc/server";
import type { Logger } from "pino";
import type { Driver } from "./driver.ts";
import { type Prisma, PrismaClient } from "./generated/client.ts";
import { type Migration, migrate, readMigrations } from "./migrate.ts";
import { openPglite } from "./pglite.ts";
import { isRefusal, openPostgres } from "./postgres.ts";

export type DatabaseLocation = { url: string } | { directory: string };
export type Transaction = Prisma.TransactionClient;

const reconnectEveryMs = 1_000;

function databaseDown(): TRPCError {
  return new TRPCError({
    code: "SERVICE_UNAVAILABLE",
    message:
      "The console's database is unreachable, so history and new sign-ins must wait. Live pages and bearer tokens still work.",
  });
}

export function isUnavailable(error: unknown): boolean {
  return error instanceof TRPCError && error.code === "SERVICE_UNAVAILABLE";
}

/** Waits for other replicas' transactions that hold this lock, and holds it until this one ends. */
export async function takeTurn(tx: Transaction, lock: number): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(${lock})`;
}

/** Prisma, on a database that may come and go. While it is down, calls fail at once instead of queueing. */
export class Database {
  readonly #driver: Driver;
  readonly #migrations: Migration[];
  readonly #prisma: PrismaClient;
  readonly #log: Logger;
  readonly #closing = new AbortController();
  #reconnecting: Promise<void> | undefined;

  /** Rejects if the settings are wrong. A server that merely cannot be reached is tried until it can. */
  static async open(location: DatabaseLocation, log: Logger): Promise<Database> {
    const migrations = await readMigrations();
    const driver = "url" in location ? openPostgres(location.url) : await openPglite(location.directory);
    const database = new Database(driver, migrations, log);
    try {
      await migrate(driver, migrations);
    } catch (error) {
      if ("url" in location && !isRefusal(error)) database.#lost(error);
      else {
        await database.close();
        throw new Error(`${"url" in location ? "DATABASE_URL" : "DATA_DIR"}: ${messageOf(error)}`);
      }
    }
    return database;
  }

  private constructor(driver: Driver, migrations: Migration[], log: Logger) {
    this.#driver = driver;
    this.#migrations = migrations;
    this.#log = log;
    this.#prisma = new PrismaClient({
      adapter: driver.adapter,
      errorFormat: "minimal",
      transactionOptions: { maxWait: 10_000, timeout: 30_000 },
    });
  }

  get isUp(): boolean {
    return !this.#reconnecting && !this.#closing.signal.aborted;
  }

  /** Resolves to true once the database is up, or to false if it is closed first. */
  async whenUp(): Promise<boolean> {
    await this.#reconnecting;
    return !this.#closing.signal.aborted;
  }

  /** Throws SERVICE_UNAVAILABLE if the database is down. */
  async run<T>(work: (prisma: PrismaClient) => Promise<T>): Promise<T> {
    if (!this.isUp) throw databaseDown();
    try {
      return await work(this.#prisma);
    } catch (error) {
      // An outage shows as any of a dozen errors; whether the simplest query fails too is the surer sign.
      await this.#prisma.$queryRaw`SELECT 1`.catch((cause) => {
        this.#lost(cause);
        throw databaseDown();
      });
      throw error;
    }
  }

  reclaim(): Promise<void> {
    return this.run(() => this.#driver.reclaim());
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#prisma.$disconnect();
    await this.#driver.close();
  }

  #lost(cause: unknown): void {
    if (!this.isUp) return;
    this.#log.warn({ cause: messageOf(cause).trim() }, "the database is unreachable; retrying");
    this.#reconnecting = this.#reconnect();
  }

  async #reconnect(): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      try {
        await delay(reconnectEveryMs, undefined, { signal });
        await migrate(this.#driver, this.#migrations);
        this.#reconnecting = undefined;
        this.#log.info("the database is back");
        return;
      } catch (error) {
        this.#log[isRefusal(error) ? "error" : "debug"](
          { cause: messageOf(error) },
          "the database is still down",
        );
      }
    }
  }
}
