import { existsSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { attempt } from "es-toolkit";
import type { Logger } from "pino";
import type { Driver } from "../sql/driver.ts";
import { sqliteAdapter } from "./adapter.ts";
import { Connection } from "./connection.ts";
import { createPrivate, lockDirectory, prepareDirectory, sync } from "./files.ts";
import { catchUpWithPglite, importPglite } from "./import-pglite.ts";

const mebibyte = 2 ** 20;
/** The write-ahead log is kept at this size, so that it has room for more commits once the volume is full. */
const logBytes = 8 * mebibyte;
/** This is more than a revision of the largest object that Kubernetes stores. */
const changeBytes = 2 * mebibyte;

/** SQLITE_READONLY, SQLITE_IOERR, SQLITE_FULL and SQLITE_CANTOPEN. An extended code has these in its low byte. */
const storageErrors = [8, 10, 13, 14];

function configure(db: DatabaseSync): void {
  // An exclusive connection needs no shared memory file, which a full or networked volume could not provide.
  db.exec("PRAGMA locking_mode = EXCLUSIVE");
  if (db.prepare("PRAGMA page_count").get()?.page_count === 0) db.exec("PRAGMA auto_vacuum = INCREMENTAL");
  db.exec(`
    PRAGMA journal_mode = WAL;
    -- Each commit waits for the disk. Only fullfsync makes macOS do so.
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA journal_size_limit = ${logBytes};
    PRAGMA wal_autocheckpoint = 256;
    -- A Pod has no other place that it may write to.
    PRAGMA temp_store = MEMORY;
  `);
}

/**
 * Makes sure that the log can take this many more bytes, by writing them and rolling back. The file keeps its
 * size, so later commits overwrite blocks that it already has. This also finds a quota, which statfs does not show.
 */
function reserveLogSpace(db: DatabaseSync, bytes: number): void {
  const cacheSize = db.prepare("PRAGMA cache_size").get()?.cache_size;
  try {
    // Pages that fit in the cache would never reach the file.
    db.exec(`PRAGMA cache_size = 1; BEGIN; CREATE TABLE _filler AS SELECT zeroblob(${bytes})`);
  } finally {
    if (db.isTransaction) db.exec("ROLLBACK");
    db.exec(`PRAGMA cache_size = ${cacheSize}`);
  }
}

function isLowOnSpace(directory: string): boolean {
  const [, volume] = attempt(() => statfsSync(directory));
  if (!volume) return false;
  const free = volume.bavail * volume.bsize;
  return free < Math.min(64 * mebibyte, (volume.blocks * volume.bsize) / 20);
}

/** Opens the embedded database in `directory`, and first imports one that release 0.1.0 left there. */
export async function openSqlite(directory: string, log: Logger): Promise<Driver> {
  const opened: { close(): void }[] = [];
  const close = () => {
    for (const each of opened.splice(0).reverse()) each.close();
  };
  try {
    await prepareDirectory(directory);
    opened.push(lockDirectory(directory));
    const [path, pglite] = [join(directory, "taildeck.db"), join(directory, "pglite")];
    const [isNew, hasPglite] = [!existsSync(path), existsSync(pglite)];
    if (hasPglite && isNew) await importPglite(pglite, path, log);
    await createPrivate(path);
    await sync(directory);
    const db = new DatabaseSync(path);
    opened.push(db);
    configure(db);
    if (hasPglite && !isNew) await catchUpWithPglite(pglite, db, log);
    // On a volume that is already full, history can still be read, and checkWritable reports the rest.
    attempt(() => reserveLogSpace(db, logBytes));
    const connection = new Connection(db);
    return {
      engine: "sqlite",
      adapter: sqliteAdapter(connection),
      transaction: (work) => connection.transaction(work),
      checkWritable: () => connection.use(() => reserveLogSpace(db, changeBytes)),
      isStorageError: (code) => storageErrors.includes(Number(code) & 0xff),
      isLowOnSpace: () => isLowOnSpace(directory),
      reclaim: () => connection.use(() => db.exec("PRAGMA incremental_vacuum; PRAGMA wal_checkpoint")),
      close: () => connection.use(close),
    };
  } catch (error) {
    close();
    throw error;
  }
}
