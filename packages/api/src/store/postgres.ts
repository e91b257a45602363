import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { type Driver, Lock } from "./sql/driver.ts";

/** These are PostgreSQL's codes for read_only_sql_transaction, disk_full and io_error. */
const storageErrors = ["25006", "53100", "58030"];

export function openPostgres(connectionString: string): Driver {
  const connection = {
    connectionString,
    application_name: "taildeck-console",
    connectionTimeoutMillis: 5_000,
    // A migration has no deadline, so only this ends one whose server has vanished.
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  // This uses a connection of its own, since a migration may take longer than any query.
  const transaction: Driver["transaction"] = async (work) => {
    const client = new pg.Client(connection).on("error", () => {});
    try {
      await client.connect();
      await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${Lock.migrations})`);
      await work({
        run: async (script) => void (await client.query(script)),
        query: async (statement) => (await client.query(statement)).rows,
      });
      await client.query("COMMIT");
    } finally {
      await client.end();
    }
  };
  return {
    engine: "postgresql",
    adapter: new PrismaPg({
      ...connection,
      query_timeout: 10_000,
      // A replica that freezes inside a transaction must not keep the others from their locks.
      idle_in_transaction_session_timeout: 30_000,
    }),
    transaction,
    checkWritable: () => transaction(({ run }) => run("UPDATE _migrations SET at = at")),
    isStorageError: (code) => storageErrors.includes(code),
    isLowOnSpace: () => false,
    // The server does this by itself.
    reclaim: async () => {},
    close: async () => {},
  };
}

/** The server answered, and waiting will not help: a wrong password or database, or a missing privilege. */
export function isRefusal(error: unknown): boolean {
  return error instanceof pg.DatabaseError && /^(28|3D|42)/.test(error.code ?? "");
}
