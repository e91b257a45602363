// Release 0.1.0 kept its embedded database in PGlite, which never syncs to disk.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdir, mkdtemp, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { messageOf } from "@taildeck/kube";
import type { Logger } from "pino";
import split from "split2";
import { migrate, readMigrations } from "../sql/migrate.ts";
import { appendNewer, lastWriteTo } from "./append-newer.ts";
import { Connection } from "./connection.ts";
import type { Batch } from "./export-pglite.ts";
import { createPrivate, sync } from "./files.ts";

/** PGlite runs in a process of its own, so that its memory is given back afterwards. */
async function* readBatches(pglite: string): AsyncGenerator<Batch> {
  const program = fileURLToPath(new URL("./export-pglite.ts", import.meta.url));
  // V8's optimizing compiler would take over 500 MB for PGlite's WebAssembly.
  const flags = ["--liftoff-only", "--max-semi-space-size=2", "--no-warnings"];
  const child = spawn(process.execPath, [...flags, program, pglite], { stdio: ["ignore", "pipe", "pipe"] });
  const ended = Promise.all([once(child, "close"), text(child.stderr)]);
  try {
    yield* child.stdout.pipe(split(JSON.parse));
    const [[code, signal], errors] = await ended;
    if (code !== 0) throw new Error(`PGlite exited with ${code ?? signal}. ${errors.slice(-500)}`.trim());
  } finally {
    child.kill("SIGKILL");
  }
}

function insert(db: DatabaseSync, { table, columns, rows }: Batch): void {
  const [names, parameters] = [columns.map((name) => `"${name}"`), columns.map(() => "?")];
  // PostgreSQL has NULL for a list that was left out. OR REPLACE puts the column's default in its place.
  const statement = db.prepare(`INSERT OR REPLACE INTO "${table}" (${names}) VALUES (${parameters})`);
  for (const row of rows) statement.run(...row);
}

/** PGlite's tables are those of the first migration. The later ones run as on any database that is behind. */
async function createTables(db: DatabaseSync): Promise<void> {
  await migrate(new Connection(db), (await readMigrations("sqlite")).slice(0, 1));
}

async function copyRows(pglite: string, path: string): Promise<number> {
  await createPrivate(path);
  const db = new DatabaseSync(path);
  try {
    db.exec("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = MEMORY");
    await createTables(db);
    let rows = 0;
    db.exec("BEGIN");
    for await (const batch of readBatches(pglite)) {
      insert(db, batch);
      rows += batch.rows.length;
    }
    db.exec("COMMIT");
    return rows;
  } finally {
    db.close();
  }
}

/** Gives `use` a SQLite file with PGlite's rows. PGlite's directory is left as it is, for going back to the old release. */
async function withSqliteCopy(
  pglite: string,
  log: Logger,
  use: (sqliteFile: string) => unknown,
): Promise<void> {
  log.info({ from: pglite }, "copying the history from PGlite to SQLite");
  const scratch = join(dirname(pglite), "importing");
  const clear = () => rm(scratch, { recursive: true, force: true, maxRetries: 5 });
  try {
    await clear();
    await mkdir(scratch);
    // The export of a console that was killed may still be running, so each attempt has a directory of its own.
    const attempt = await mkdtemp(join(scratch, "attempt-"));
    const [copy, sqliteFile] = [join(attempt, "pglite"), join(attempt, "taildeck.db")];
    // PGlite writes to whatever it opens, without syncing, so a power cut now could damage the original.
    await cp(pglite, copy, { recursive: true, dereference: true });
    const rows = await copyRows(copy, sqliteFile);
    await use(sqliteFile);
    log.info({ from: pglite, rows }, "the history is copied; PGlite's directory is no longer used");
  } catch (error) {
    throw new Error(
      `the history in ${pglite} cannot be copied to the new database (${messageOf(error)}). That directory is unchanged. Give the volume free space of twice its size, or move it away to start without that history`,
    );
  } finally {
    await clear();
  }
}

/** Copies PGlite's rows to a new database. It is renamed into place only when complete, so an interrupted import starts over. */
export function importPglite(pglite: string, path: string, log: Logger): Promise<void> {
  return withSqliteCopy(pglite, log, async (sqliteFile) => {
    await sync(sqliteFile);
    // SQLite would apply the log of a database that was deleted to this one.
    await rm(`${path}-wal`, { force: true });
    await rename(sqliteFile, path);
    await sync(dirname(path));
  });
}

/** If the old release has run since `db` was last written, as after `helm rollback`, adds what it recorded. */
export async function catchUpWithPglite(pglite: string, db: DatabaseSync, log: Logger): Promise<void> {
  await createTables(db);
  // PostgreSQL writes this file at every start and checkpoint.
  const control = await stat(join(pglite, "global/pg_control")).catch(() => undefined);
  if (control && control.mtime.toISOString() > lastWriteTo(db))
    await withSqliteCopy(pglite, log, (sqliteFile) => appendNewer(db, sqliteFile));
}
