import {
  appendFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { attempt } from "es-toolkit";
import { identify, isRunning, type ProcessIdentity } from "./process-identity.ts";
import { runOnExit } from "./watchdog.ts";

const prefix = "taildeck-sandbox-";
/** This file lists one process on each line: the workspace's owner, and then its children. */
const processListName = "processes.jsonl";

const removeTree = (directory: string) => rmSync(directory, { recursive: true, force: true, maxRetries: 5 });

/** A private temporary directory that knows which processes belong to it. */
export class Workspace {
  readonly directory = mkdtempSync(join(tmpdir(), prefix));
  // The pause lets the programs' own watchdogs end them first.
  readonly #disarm = runOnExit('sleep 1; rm -rf "$1"', this.directory);

  /** Aborting it kills every program in the workspace. */
  readonly signal: AbortSignal | undefined;

  constructor(signal?: AbortSignal) {
    this.signal = signal;
    this.record(process.pid);
  }

  path(name: string): string {
    return join(this.directory, name);
  }

  /** Returns the file's path. */
  write(name: string, content: string): string {
    writeFileSync(this.path(name), content, { mode: 0o600 });
    return this.path(name);
  }

  record(pid: number): void {
    const identity = identify(pid);
    if (identity) appendFileSync(this.path(processListName), `${JSON.stringify(identity)}\n`);
  }

  remove(): void {
    removeTree(this.directory);
    this.#disarm();
  }
}

/** Ends the processes and removes the files of runs that were killed along with their watchdogs. */
export function sweepAbandonedWorkspaces(parent = tmpdir()): void {
  for (const name of readdirSync(parent).filter((name) => name.startsWith(prefix))) {
    // Another run may be sweeping the same directory.
    attempt(() => sweep(join(parent, name)));
  }
}

function sweep(directory: string): void {
  const processList = join(directory, processListName);
  if (statSync(directory).uid !== process.getuid?.() || !existsSync(processList)) return;
  const lines = readFileSync(processList, "utf8").trim().split("\n");
  const [owner, ...children] = lines.map((line): ProcessIdentity => JSON.parse(line));
  if (!owner || isRunning(owner)) return;
  for (const child of children.filter(isRunning)) process.kill(child.pid, "SIGKILL");
  removeTree(directory);
}
