import type { ControlPlane } from "../control-plane/control-plane.ts";
import type { Program } from "../host/program.ts";
import type { Workspace } from "../host/workspace.ts";
import type { RunnerFactory } from "../node/pod-runner.ts";
import type { Runtime } from "../sandbox.ts";
import type { Jail } from "./jail.ts";
import { assertIsolated } from "./network.ts";
import { RealPodRunner } from "./pod-runner.ts";
import { type ServiceNetwork, startServiceNetwork } from "./service-network.ts";

/** The node's real mode: Pods are processes in namespaces, and carry traffic. It is IPv4 only, and one runs at a time. */
export class RealRuntime implements Runtime {
  readonly #workspace: Workspace;
  readonly #controlPlane: ControlPlane;
  readonly #services: ServiceNetwork;
  readonly #runners: RealPodRunner[] = [];

  static async start(workspace: Workspace, controlPlane: ControlPlane): Promise<RealRuntime> {
    assertIsolated();
    return new RealRuntime(workspace, controlPlane, await startServiceNetwork(workspace, controlPlane));
  }

  private constructor(workspace: Workspace, controlPlane: ControlPlane, services: ServiceNetwork) {
    this.#workspace = workspace;
    this.#controlPlane = controlPlane;
    this.#services = services;
  }

  readonly newRunner: RunnerFactory = (host, pod, [address = ""], resync) => {
    const own = {
      workspace: this.#workspace,
      controlPlane: this.#controlPlane,
      serviceEnv: this.#services.env,
    };
    const runner = new RealPodRunner({ ...host, ...own }, pod, address, resync);
    this.#runners.push(runner);
    return runner;
  };

  /** The latest run of each Pod that there has been. */
  get programs(): Program[] {
    return this.#runners.flatMap(({ program }) => program ?? []);
  }

  /** What `kubectl exec` would enter. */
  jailOf(pod: string): Jail {
    const jail = this.#runners.findLast(({ key }) => key === pod)?.jail;
    if (!jail) throw new Error(`the Pod ${pod} has no running container`);
    return jail;
  }

  async stop(): Promise<void> {
    await Promise.all([...this.#runners.map((runner) => runner.remove()), this.#services.stop()]);
  }
}
