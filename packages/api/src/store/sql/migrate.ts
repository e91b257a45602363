import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Driver, Engine } from "./driver.ts";

export interface Migration {
  name: string;
  sql: string;
}

const fileNames: Record<Engine, string> = { postgresql: "migration.sql", sqlite: "sqlite.sql" };

/** A migration is a folder named like `0001_initial`. Whatever else tools and people leave there is ignored. */
export async function readMigrations(
  engine: Engine,
  directory = join(import.meta.dirname, "../../../prisma/migrations"),
): Promise<Migration[]> {
  const names = (await readdir(directory, { withFileTypes: true }))
    .filter((entry) => entry.isDirectory() && /^\d+_\w+$/.test(entry.name))
    .map(({ name }) => name)
    .sort();
  return Promise.all(
    names.map(async (name) => ({
      name,
      sql: await readFile(join(directory, name, fileNames[engine]), "utf8"),
    })),
  );
}

/** Applies the migrations that are not yet applied, in one transaction. */
export function migrate(driver: Pick<Driver, "transaction">, migrations: Migration[]): Promise<void> {
  return driver.transaction(async ({ run, query }) => {
    await run(
      "CREATE TABLE IF NOT EXISTS _migrations (name text PRIMARY KEY, at timestamptz DEFAULT CURRENT_TIMESTAMP)",
    );
    const applied = new Set((await query("SELECT name FROM _migrations")).map(({ name }) => name));
    for (const { name, sql } of migrations.filter(({ name }) => !applied.has(name))) {
      await run(sql);
      await run(`INSERT INTO _migrations (name) VALUES ('${name}')`);
    }
  });
}
