import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { identify, isRunning, type ProcessIdentity, runOnExit } from "@taildeck/sandbox";
import { attempt } from "es-toolkit";
import { waitForAll } from "./wait.ts";

/** The content of the lock file. */
interface LockOwner {
  demo?: ProcessIdentity;
  /** This is set if the demo stops when its parent process does. */
  parent?: ProcessIdentity;
}

/** The folder where one demo at a time tells scripts how to reach it. */
export class StateDirectory {
  readonly envFile: string;
  readonly #lockFile: string;
  #cancelCleanup = () => {};

  constructor(directory: string) {
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    this.envFile = resolve(directory, "env");
    this.#lockFile = join(directory, "lock");
  }

  /** Throws if another demo is running. */
  async acquire(parent: ProcessIdentity | undefined, signal: AbortSignal): Promise<void> {
    const record = JSON.stringify({ demo: identify(process.pid), parent } satisfies LockOwner);
    for (;;) {
      const [error] = attempt<void, NodeJS.ErrnoException>(() =>
        writeFileSync(this.#lockFile, record, { flag: "wx" }),
      );
      if (!error) break;
      if (error.code !== "EEXIST") throw error;
      await this.#removeAbandonedLock(signal);
    }
    rmSync(this.envFile, { force: true });
    this.#cancelCleanup = runOnExit('rm -f "$1"', this.envFile);
  }

  /** Writes the file atomically, since scripts take its existence to mean that the demo is ready. */
  writeEnv(values: Record<string, string>): void {
    const lines = Object.entries(values).map(([name, value]) => `${name}=${value}\n`);
    writeFileSync(`${this.envFile}.partial`, lines.join(""), { mode: 0o600 });
    renameSync(`${this.envFile}.partial`, this.envFile);
  }

  release(): void {
    rmSync(this.envFile, { force: true });
    this.#cancelCleanup();
    rmSync(this.#lockFile, { force: true });
  }

  async #removeAbandonedLock(signal: AbortSignal): Promise<void> {
    const [, owner] = attempt((): LockOwner => JSON.parse(readFileSync(this.#lockFile, "utf8")));
    const { demo, parent } = owner ?? {};
    if (demo && isRunning(demo)) {
      if (!parent || isRunning(parent)) {
        throw new Error(
          `a demo is already running; see ${this.envFile}. Stop it with Ctrl-C or \`kill ${demo.pid}\`, then try again.`,
        );
      }
      attempt(() => process.kill(demo.pid, "SIGKILL"));
      await waitForAll("to exit", () => (isRunning(demo) ? [`process ${demo.pid}`] : []), signal);
    }
    console.log("Cleaning up after an earlier demo that was killed");
    rmSync(this.#lockFile, { force: true });
  }
}
