import type { Program } from "@taildeck/sandbox/host/program";
import { RealRuntime } from "@taildeck/sandbox/real/runtime";
import type { SandboxOptions } from "@taildeck/sandbox/sandbox";
import type { Installation } from "@taildeck/sandbox/taildeck/installation";
import { Cluster, type ClusterOptions, startCluster } from "../../support/cluster.ts";
import { forThisFile } from "../../support/vitest.ts";
import { type Control, startControl } from "./control.ts";

export interface InteropOptions extends Omit<ClusterOptions, "tailnets"> {
  /** Runs Pods for real, in place of simulating them. */
  realProxies?: boolean;
}

/** A cluster whose default tailnet real Tailscale nodes can join, at `tailnets.url`. */
export class InteropCluster extends Cluster {
  /** Runs when the cluster stops. */
  readonly cleanup = new AsyncDisposableStack();
  readonly #companions: Program[] = [];
  readonly #control: Control;
  readonly #runtime: RealRuntime | undefined;

  constructor(installation: Installation, control: Control, runtime: RealRuntime | undefined) {
    super(installation);
    this.#control = control;
    this.#runtime = runtime;
    this.cleanup.defer(() => control.stop());
    this.cleanup.defer(() => installation.stop());
  }

  get runtime(): RealRuntime {
    if (!this.#runtime) throw new Error("this cluster's Pods are simulated; start it with realProxies");
    return this.#runtime;
  }

  /** The program stops with the cluster, and its logs show after a failure. */
  keep(program: Program): Program {
    this.#companions.push(program);
    this.cleanup.defer(async () => void (await program.kill()));
    return program;
  }

  override recentLogs(): string {
    const programs = [this.#control.program, ...this.#companions, ...(this.#runtime?.programs ?? [])];
    const logs = programs.map((program) => `--- ${program.name} ---\n${program.lastLines(25)}`);
    return [super.recentLogs(), ...logs].join("\n");
  }

  override stop(): Promise<void> {
    return this.cleanup.disposeAsync();
  }
}

export async function startInteropCluster({ realProxies, ...options }: InteropOptions = {}) {
  const control = await startControl();
  let runtime: RealRuntime | undefined;
  const startRuntime: SandboxOptions["startRuntime"] = async (...parts) => {
    runtime = await RealRuntime.start(...parts);
    return runtime;
  };
  try {
    const { tailnets } = control;
    const { installation } = await startCluster({
      ...options,
      tailnets,
      ...(realProxies && { startRuntime }),
    });
    return new InteropCluster(installation, control, runtime);
  } catch (error) {
    await control.stop();
    throw error;
  }
}

/** As `useCluster`. */
export async function useInteropCluster(options?: InteropOptions): Promise<InteropCluster> {
  return forThisFile(await startInteropCluster(options));
}
