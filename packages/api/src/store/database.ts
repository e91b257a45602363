import { setTimeout as delay } from "node:timers/promises";
import { messageOf } from "@taildeck/kube";
import { TRPCError } from "@trpc/server";
import type { Logger } from "pino";
import { unavailable } from "../common/errors.ts";
import { type Prisma, PrismaClient } from "./generated/client.ts";
import { PrismaClient as SqliteClient } from "./generated/sqlite/client.ts";
import { isRefusal, openPostgres } from "./postgres.ts";
import type { Driver, Engine } from "./sql/driver.ts";
import { type Migration, migrate, readMigrations } from "./sql/migrate.ts";
import { openSqlite } from "./sqlite/driver.ts";

export type DatabaseLocation = { url: string } | { directory: string };
export type Transaction = Prisma.TransactionClient;

/** A database that is unwritable still answers reads. */
interface Outage {
  kind: "unreachable" | "unwritable";
  cause: string;
}

/** The fields in which pg, node:sqlite and Prisma put the engine's own error. */
interface EngineError extends Error {
  code?: string;
  errcode?: number;
  meta?: { driverAdapterError?: EngineError };
  cause?: { originalCode?: string; originalMessage?: string };
}

const retryEveryMs = 1_000;

/** Both clients come from one schema. The store is typed by PostgreSQL's, and its tests run on both. */
const clients: Record<Engine, typeof PrismaClient> = {
  postgresql: PrismaClient,
  sqlite: SqliteClient as unknown as typeof PrismaClient,
};

function outageError(outage?: Outage): TRPCError {
  const message =
    outage?.kind === "unwritable"
      ? `The console cannot write to its database (${outage.cause}), so it has not done this. Give the database's volume space, and check that it is not read-only. Bearer tokens and kubectl still work.`
      : "The console's database is unreachable, so history and new sign-ins must wait. Live pages and bearer tokens still work.";
  return unavailable(message);
}

export function isUnavailable(error: unknown): boolean {
  return error instanceof TRPCError && error.code === "SERVICE_UNAVAILABLE";
}

/** Prisma, on a database that may come and go. While it is down, calls fail at once instead of queueing. */
export class Database {
  readonly engine: Engine;
  readonly #driver: Driver;
  readonly #migrations: Migration[];
  readonly #prisma: PrismaClient;
  readonly #log: Logger;
  readonly #closing = new AbortController();
  #outage: Outage | undefined;
  #recovery: Promise<void> | undefined;

  /** Rejects if the settings are wrong. A server that merely cannot be reached is tried until it can. */
  static async open(location: DatabaseLocation, log: Logger): Promise<Database> {
    const migrations = await readMigrations("url" in location ? "postgresql" : "sqlite");
    let database: Database | undefined;
    try {
      const driver =
        "url" in location ? openPostgres(location.url) : await openSqlite(location.directory, log);
      database = new Database(driver, migrations, log);
      await database.#start();
      return database;
    } catch (error) {
      await database?.close();
      throw new Error(
        "url" in location
          ? `DATABASE_URL: ${messageOf(error)}`
          : `DATA_DIR: cannot open ${location.directory}: ${messageOf(error)}.`,
      );
    }
  }

  private constructor(driver: Driver, migrations: Migration[], log: Logger) {
    this.engine = driver.engine;
    this.#driver = driver;
    this.#migrations = migrations;
    this.#log = log;
    this.#prisma = new clients[driver.engine]({
      adapter: driver.adapter,
      errorFormat: "minimal",
      transactionOptions: { maxWait: 10_000, timeout: 30_000 },
    });
  }

  get outage(): Outage | undefined {
    return this.#outage;
  }

  /** Whether it answers reads. */
  get isUp(): boolean {
    return this.#outage?.kind !== "unreachable" && !this.#closing.signal.aborted;
  }

  isLowOnSpace(): boolean {
    return this.#driver.isLowOnSpace();
  }

  /** Resolves to true once there is no outage, or to false if the database is closed first. */
  async whenUp(): Promise<boolean> {
    await this.#recovery;
    return !this.#closing.signal.aborted;
  }

  /** Throws SERVICE_UNAVAILABLE if the database is down, or if `work` writes and the storage fails. */
  async run<T>(work: (prisma: PrismaClient) => Promise<T>): Promise<T> {
    if (!this.isUp) throw outageError();
    try {
      return await work(this.#prisma);
    } catch (error) {
      const outage = this.#outageOf(error);
      if (outage.kind === "unwritable") throw this.#beginOutage(outage);
      // A lost connection shows as any of a dozen errors; whether the simplest query fails too is the surer sign.
      await this.#prisma.$queryRaw`SELECT 1`.catch((cause) => {
        throw this.#beginOutage(this.#outageOf(cause));
      });
      throw error;
    }
  }

  async requireWritable(): Promise<void> {
    if (this.#outage) throw outageError(this.#outage);
    await this.run(() => this.#driver.checkWritable());
  }

  /** Takes an advisory lock until the transaction ends, so that replicas run such transactions one at a time. */
  async lock(tx: Transaction, lock: number): Promise<void> {
    // SQLite serves one replica, and one transaction at a time.
    if (this.engine === "postgresql") await tx.$executeRaw`SELECT pg_advisory_xact_lock(${lock})`;
  }

  reclaim(): Promise<void> {
    return this.run(() => this.#driver.reclaim());
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#prisma.$disconnect();
    await this.#driver.close();
  }

  async #start(): Promise<void> {
    const begin = (error: unknown) => void this.#beginOutage(this.#outageOf(error));
    await migrate(this.#driver, this.#migrations).catch((error) => {
      if (this.engine === "sqlite" || isRefusal(error)) throw error;
      begin(error);
    });
    if (!this.#outage) await this.#driver.checkWritable().catch(begin);
  }

  #outageOf(error: unknown): Outage {
    const thrown = error as EngineError;
    const original = (thrown.meta?.driverAdapterError ?? thrown).cause;
    const code = String(original?.originalCode ?? thrown.errcode ?? thrown.code);
    return {
      kind: this.#driver.isStorageError(code) ? "unwritable" : "unreachable",
      cause: original?.originalMessage ?? messageOf(error).trim(),
    };
  }

  /** Starts the recovery, and returns the error for the call that met the outage. */
  #beginOutage(outage: Outage): TRPCError {
    if (this.isUp && this.#outage?.kind !== outage.kind) {
      this.#log.warn({ cause: outage.cause }, `the database is ${outage.kind}; retrying`);
      this.#outage = outage;
      this.#recovery ??= this.#recover();
    }
    return outageError(outage);
  }

  async #recover(): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      try {
        await delay(retryEveryMs, undefined, { signal });
        await migrate(this.#driver, this.#migrations);
        await this.#driver.checkWritable();
        this.#outage = this.#recovery = undefined;
        this.#log.info("the database is back");
        return;
      } catch (error) {
        this.#outage = this.#outageOf(error);
        this.#log[isRefusal(error) ? "error" : "debug"](
          { cause: messageOf(error) },
          "the database is still down",
        );
      }
    }
  }
}
