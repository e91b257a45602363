// A program that prints a PGlite database as lines of JSON, each a batch of one table's rows.
import { once } from "node:events";
import { PGlite } from "@electric-sql/pglite";

/** Values are in the form that the SQLite adapter stores. */
export interface Batch {
  table: string;
  columns: string[];
  rows: (string | number | null)[][];
}

/** The most rows to hold at once. A revision can be a megabyte. */
const batchSizes = { Revision: 10, AuditEntry: 100, Session: 100, HealthTransition: 100, WatchPeriod: 100 };

function toSqlite(value: unknown): string | number | null {
  if (value === null || typeof value === "string" || typeof value === "number") return value;
  if (typeof value === "boolean") return Number(value);
  if (typeof value === "bigint") return String(value);
  return value instanceof Date ? value.toISOString() : JSON.stringify(value);
}

async function printTables(directory: string): Promise<void> {
  const pglite = await PGlite.create(directory, {
    startParams: [...PGlite.defaultStartParams, "-c", "shared_buffers=4MB"],
  });
  // A console that was killed during its first start left a database without tables.
  const present = await pglite.query<{ tablename: string }>("SELECT tablename FROM pg_tables");
  await pglite.exec("BEGIN READ ONLY");
  for (const [table, size] of Object.entries(batchSizes)) {
    if (!present.rows.some(({ tablename }) => tablename === table)) continue;
    await pglite.exec(`DECLARE "${table}" CURSOR FOR SELECT * FROM "${table}"`);
    for (;;) {
      const { fields, rows } = await pglite.query<unknown[]>(`FETCH ${size} FROM "${table}"`, [], {
        rowMode: "array",
      });
      if (rows.length === 0) break;
      const batch: Batch = {
        table,
        columns: fields.map(({ name }) => name),
        rows: rows.map((row) => row.map(toSqlite)),
      };
      if (!process.stdout.write(`${JSON.stringify(batch)}\n`)) await once(process.stdout, "drain");
    }
  }
  await pglite.exec("COMMIT");
  await pglite.close();
}

await printTables(process.argv[2] ?? "").catch((error) => {
  process.stderr.write(error.message ?? String(error));
  process.exit(1);
});
