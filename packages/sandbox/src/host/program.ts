import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, openSync, readFileSync, statSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { type Environment, isolated } from "./environment.ts";
import { runOnExit } from "./watchdog.ts";
import type { Workspace } from "./workspace.ts";

const startDeadlineMs = 180_000;
const stopDeadlineMs = 15_000;

export interface ProgramSpec {
  name: string;
  command: string;
  args: string[];
  env?: Environment;
  /** It is polled until it returns true. A rejection counts as false. */
  isReady: (program: Program) => boolean | Promise<boolean>;
}

/** A child process that logs to the workspace and is killed when this process ends. */
export class Program {
  readonly name: string;
  readonly logFile: string;
  /** Resolves, with the exit code or signal, once the process is gone. */
  readonly exited: Promise<string>;
  readonly #child: ChildProcess;
  readonly #logStart: number;
  #exit: string | undefined;

  /** Resolves once the program is ready. Otherwise it is ended, and the error includes its last output. */
  static async start(workspace: Workspace, spec: ProgramSpec): Promise<Program> {
    const program = new Program(workspace, spec);
    for (const deadline = Date.now() + startDeadlineMs; program.isRunning && Date.now() < deadline; ) {
      if (await Promise.try(spec.isReady, program).catch(() => false)) return program;
      await delay(100);
    }
    const outcome = program.#exit ?? `was not ready after ${startDeadlineMs / 1000} s`;
    await program.kill();
    throw new Error(`${spec.name} ${outcome}\n${program.lastLines()}`);
  }

  private constructor(workspace: Workspace, { name, command, args, env }: ProgramSpec) {
    this.name = name;
    this.logFile = workspace.path(`${name}.log`);
    const log = openSync(this.logFile, "a");
    this.#logStart = statSync(this.logFile).size;
    // The child is detached, so that Ctrl-C reaches us alone and we stop the programs in order.
    this.#child = spawn(command, args, {
      cwd: workspace.directory,
      env: isolated(env),
      signal: workspace.signal,
      killSignal: "SIGKILL",
      stdio: ["ignore", log, log],
      detached: true,
    });
    closeSync(log);
    this.exited = new Promise<string>((resolve) => {
      this.#child.once("exit", (code, signal) => resolve(`exited with ${code ?? signal}`));
      this.#child.on("error", ({ message }) => {
        if (this.#child.pid) return;
        resolve(`could not start (${message}). make installs it into .tools/bin; put that on PATH.`);
      });
    }).then((exit) => (this.#exit = exit));
    const { pid } = this.#child;
    if (pid === undefined) return;
    this.#child.once("exit", runOnExit('kill -9 "$1"', String(pid)));
    workspace.record(pid);
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  get isRunning(): boolean {
    return this.#exit === undefined;
  }

  /** What this process has printed so far. */
  get logs(): string {
    return readFileSync(this.logFile).subarray(this.#logStart).toString();
  }

  lastLines(count = 40): string {
    return this.logs.trimEnd().split("\n").slice(-count).join("\n");
  }

  /** Sends SIGTERM, and then SIGKILL if that is ignored. */
  async stop(graceMs = stopDeadlineMs): Promise<string> {
    this.#child.kill("SIGTERM");
    const timer = setTimeout(() => this.#child.kill("SIGKILL"), graceMs);
    return this.exited.finally(() => clearTimeout(timer));
  }

  /** Suspends the process, and returns a function that resumes it. */
  freeze(): () => void {
    this.#child.kill("SIGSTOP");
    return () => void this.#child.kill("SIGCONT");
  }

  kill(): Promise<string> {
    this.#child.kill("SIGKILL");
    return this.exited;
  }
}

export async function answersOk(url: string): Promise<boolean> {
  const response = await fetch(url, { signal: AbortSignal.timeout(10_000) });
  await response.body?.cancel();
  return response.ok;
}
