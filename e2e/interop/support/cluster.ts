import type { Installation, Program } from "@taildeck/sandbox";
import { Cluster, type ClusterOptions, startCluster } from "../../support/cluster.ts";
import { addToScope } from "../../support/vitest.ts";
import { type Control, startControl } from "./control.ts";

export type InteropOptions = Omit<ClusterOptions, "tailnets">;

/** A cluster whose default tailnet real Tailscale nodes can join, at `tailnets.url`. */
export class InteropCluster extends Cluster {
  /** Runs when the cluster stops. */
  readonly cleanup = new AsyncDisposableStack();
  readonly #companions: Program[] = [];
  readonly #control: Control;

  constructor(installation: Installation, control: Control) {
    super(installation);
    this.#control = control;
    this.cleanup.defer(() => control.stop());
    this.cleanup.defer(() => installation.stop());
  }

  /** The program stops with the cluster, and its logs show after a failure. */
  keep(program: Program): Program {
    this.#companions.push(program);
    this.cleanup.defer(async () => void (await program.kill()));
    return program;
  }

  override recentLogs(): string {
    const programs = [this.#control.program, ...this.#companions];
    const logs = programs.map((program) => `--- ${program.name} ---\n${program.lastLines(25)}`);
    return [super.recentLogs(), ...logs].join("\n");
  }

  override stop(): Promise<void> {
    return this.cleanup.disposeAsync();
  }
}

export async function startInteropCluster(options: InteropOptions = {}) {
  const control = await startControl();
  try {
    const { installation } = await startCluster({ ...options, tailnets: control.tailnets });
    return new InteropCluster(installation, control);
  } catch (error) {
    await control.stop();
    throw error;
  }
}

/** As `useCluster`. */
export async function useInteropCluster(options?: InteropOptions): Promise<InteropCluster> {
  return addToScope(await startInteropCluster(options));
}
