import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { messageOf } from "@taildeck/kube/errors";
import { PrismaPGlite } from "pglite-prisma-adapter";
import type { Driver } from "./driver.ts";

const sqliteBusy = 5;

/**
 * Two PGlites on one directory corrupt it. Node has no flock, but SQLite takes the kernel's file lock,
 * which holds across containers and, unlike a PID file, ends with the process.
 */
function lockDirectory(directory: string): { close(): void } {
  const { DatabaseSync } = process.getBuiltinModule("node:sqlite");
  const lock = new DatabaseSync(join(directory, "lock"));
  try {
    lock.exec("BEGIN EXCLUSIVE");
    return lock;
  } catch (error) {
    lock.close();
    if ((error as { errcode?: number }).errcode !== sqliteBusy) throw error;
    throw new Error("another console is using it. Stop that one, or set DATABASE_URL to run several");
  }
}

/** Made aside and then moved, so that a start that is killed halfway leaves no broken database. */
async function createDatabase(path: string): Promise<void> {
  const draft = `${path}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, path);
}

export async function openPglite(directory: string): Promise<Driver> {
  let lock: { close(): void } | undefined;
  try {
    await mkdir(directory, { recursive: true, mode: 0o700 });
    lock = lockDirectory(directory);
    const path = join(directory, "pglite");
    if (!existsSync(path)) await createDatabase(path);
    const pglite = await PGlite.create(path);
    return {
      adapter: new PrismaPGlite(pglite),
      transaction: (work) =>
        pglite.transaction((tx) => work(async (sql) => (await tx.exec(sql)).at(-1)?.rows ?? [])),
      // PGlite is a single process, without PostgreSQL's autovacuum and checkpointer.
      async reclaim() {
        await pglite.exec("VACUUM (ANALYZE)");
        await pglite.exec("CHECKPOINT");
      },
      async close() {
        await pglite.close();
        lock?.close();
      },
    };
  } catch (error) {
    lock?.close();
    throw new Error(`DATA_DIR: cannot open ${directory}: ${messageOf(error)}.`);
  }
}
