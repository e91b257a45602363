import type { Environment } from "../host/environment.ts";
import { freePort, loopback, retryingTakenPorts } from "../host/ports.ts";
import { answersOk, Program } from "../host/program.ts";
import type { Workspace } from "../host/workspace.ts";

export interface AppSpec {
  name: string;
  /** The arguments to pass to Node. */
  args: string[];
  /** Returns the program's environment, given the address at which it must listen. */
  env: (listen: URL) => Environment;
  readyPath: string;
}

/** One of Taildeck's own programs, as a child process that keeps its port over restarts. */
export class App {
  readonly name: string;
  /** Its latest run, if it has had one. */
  program: Program | undefined;
  readonly #workspace: Workspace;
  readonly #spec: AppSpec;
  #url: string | undefined;

  constructor(workspace: Workspace, spec: AppSpec) {
    this.name = spec.name;
    this.#workspace = workspace;
    this.#spec = spec;
  }

  /** The origin at which it listens, with no final slash. */
  get url(): string {
    if (!this.#url) throw new Error(`the ${this.name} has not been started`);
    return this.#url;
  }

  /** What its latest run has printed. */
  get logs(): string {
    return this.program?.logs ?? "";
  }

  /** Resolves once it is ready; rejects with its output if it exits first. `overrides` last for this run. */
  async start(overrides: Environment = {}): Promise<void> {
    const { name, args, env, readyPath } = this.#spec;
    if (this.program?.isRunning) throw new Error(`the ${name} is running already; restart it instead`);
    let formerUrl = this.#url;
    this.program = await retryingTakenPorts(async () => {
      const url = formerUrl ?? `http://${loopback}:${await freePort()}`;
      formerUrl = undefined;
      this.#url = url;
      return Program.start(this.#workspace, {
        name,
        command: process.execPath,
        args,
        env: { ...env(new URL(url)), ...overrides },
        isReady: () => answersOk(url + readyPath),
      });
    });
  }

  async stop(): Promise<void> {
    await this.program?.stop();
  }

  /** Ends it with SIGKILL, so that it cannot clean up. */
  async kill(): Promise<void> {
    await this.program?.kill();
  }

  async restart(overrides: Environment = {}): Promise<void> {
    await this.stop();
    await this.start(overrides);
  }
}
