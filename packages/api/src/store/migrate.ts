import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import pg from "pg";
import { type Driver, Lock } from "./driver.ts";

export interface Migration {
  name: string;
  sql: string;
}

export async function readMigrations(): Promise<Migration[]> {
  const directory = join(dirname(fileURLToPath(import.meta.url)), "../../prisma/migrations");
  const names = (await readdir(directory)).sort();
  return Promise.all(
    names.map(async (name) => ({
      name,
      sql: await readFile(join(directory, name, "migration.sql"), "utf8"),
    })),
  );
}

/** Applies those not yet applied, all or none. Replicas that start together take turns. */
export function migrate(driver: Pick<Driver, "transaction">, migrations: Migration[]): Promise<void> {
  return driver.transaction(async (run) => {
    await run(`SELECT pg_advisory_xact_lock(${Lock.migrations})`);
    await run("CREATE TABLE IF NOT EXISTS _migrations (name text PRIMARY KEY, at timestamptz DEFAULT now())");
    const applied = new Set((await run("SELECT name FROM _migrations")).map(({ name }) => name));
    for (const { name, sql } of migrations.filter(({ name }) => !applied.has(name))) {
      await run(sql);
      await run(`INSERT INTO _migrations (name) VALUES (${pg.escapeLiteral(name)})`);
    }
  });
}
