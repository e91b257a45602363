import { constants } from "node:fs";
import { access, mkdir, open } from "node:fs/promises";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";

const sqliteBusy = 5;

/** Syncs a file's content, or a directory's list of names, to disk. */
export async function sync(path: string): Promise<void> {
  const file = await open(path, "r");
  await file.sync().finally(() => file.close());
}

/** Creates the file if it is missing. SQLite would let every user read it, and its log too. */
export async function createPrivate(path: string): Promise<void> {
  await (await open(path, "a", 0o600)).close();
}

export async function prepareDirectory(directory: string): Promise<void> {
  const outermost = await mkdir(directory, { recursive: true, mode: 0o700 });
  // A new directory survives a power cut only once its parent is synced.
  for (let made = directory; outermost && made.startsWith(outermost); made = dirname(made))
    await sync(dirname(made));
  // The system's error says whether the volume is read-only or not ours. SQLite's would not.
  await access(directory, constants.W_OK);
}

/**
 * Keeps every other console out of the directory, those that ran on PGlite too. Node has no flock, but SQLite
 * takes the kernel's file lock, which holds across containers and, unlike a PID file, ends with the process.
 */
export function lockDirectory(directory: string): { close(): void } {
  const lock = new DatabaseSync(join(directory, "lock"));
  try {
    // Without a journal the lock needs no space on the volume.
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return lock;
  } catch (error) {
    lock.close();
    if ((error as { errcode?: number }).errcode !== sqliteBusy) throw error;
    throw new Error("another console is using it. Stop that one, or set DATABASE_URL to run several");
  }
}
