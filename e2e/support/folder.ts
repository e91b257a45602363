import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Environment } from "@taildeck/sandbox";
import { afterAll, expect } from "vitest";
import { eventually } from "./eventually.ts";

/** A command that someone has typed. */
export class Run {
  readonly process: ChildProcess;
  readonly exitCode: Promise<number | null>;
  /** Standard output and error together. */
  output = "";

  constructor(child: ChildProcess) {
    this.process = child;
    this.exitCode = new Promise((resolve) => child.once("close", resolve));
    child.once("error", ({ message }) => (this.output += message));
    for (const stream of [child.stdout, child.stderr]) stream?.on("data", (text) => (this.output += text));
  }

  /** Fails with the output if the command ends without it. */
  async prints(text: string): Promise<void> {
    let hasEnded = false;
    void this.exitCode.then(() => (hasEnded = true));
    await eventually(() => hasEnded || this.output.includes(text), { timeoutMs: 600_000 });
    expect(this.output).toContain(text);
  }

  stop(): Promise<number | null> {
    this.process.kill();
    return this.exitCode;
  }
}

/** A user's empty folder outside the checkout. Its name has a space, which careless quoting would trip on. */
export class Folder {
  readonly path = mkdtempSync(join(tmpdir(), "taildeck user "));
  /** The command, once npm has installed it. */
  readonly taildeck = join(this.path, "node_modules/.bin/taildeck");
  readonly #runs: Run[] = [];

  constructor() {
    // Or npm would install into a project that it finds further up.
    writeFileSync(join(this.path, "package.json"), "{}");
  }

  start(command: string, args: string[], env: Environment = {}): Run {
    const run = new Run(spawn(command, args, { cwd: this.path, env: { ...process.env, ...env } }));
    this.#runs.push(run);
    return run;
  }

  /** Returns the output of a command that must succeed. */
  async run(command: string, args: string[], env: Environment = {}): Promise<string> {
    const run = this.start(command, args, env);
    expect(await run.exitCode, run.output).toBe(0);
    return run.output;
  }

  async remove(): Promise<void> {
    await Promise.all(this.#runs.map((run) => run.stop()));
    rmSync(this.path, { recursive: true });
  }
}

export function useFolder(): Folder {
  const folder = new Folder();
  afterAll(() => folder.remove());
  return folder;
}
