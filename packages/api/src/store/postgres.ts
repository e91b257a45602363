import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import type { Driver } from "./driver.ts";

export function openPostgres(connectionString: string): Driver {
  const connection = {
    connectionString,
    application_name: "taildeck-console",
    connectionTimeoutMillis: 5_000,
    // A migration has no deadline, so only this ends one whose server has vanished.
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  return {
    adapter: new PrismaPg({
      ...connection,
      query_timeout: 10_000,
      // A replica that freezes inside a transaction must not keep the others from their locks.
      idle_in_transaction_session_timeout: 30_000,
    }),
    // On a connection of its own, since a migration may take longer than any query.
    async transaction(work) {
      const client = new pg.Client(connection).on("error", () => {});
      const run = async (sql: string) => [await client.query(sql)].flat().at(-1)?.rows ?? [];
      try {
        await client.connect();
        await run("BEGIN");
        await work(run);
        await run("COMMIT");
      } finally {
        await client.end();
      }
    },
    // The server does this by itself.
    reclaim: async () => {},
    close: async () => {},
  };
}

/** The server answered, and waiting will not help: a wrong password or database, or a missing privilege. */
export function isRefusal(error: unknown): boolean {
  return error instanceof pg.DatabaseError && /^(28|3D|42)/.test(error.code ?? "");
}
