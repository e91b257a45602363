import type { KubeClient } from "@taildeck/kube";
import { pino } from "pino";
import {
  ControlPlane,
  type ControlPlaneOptions,
  nodeUser,
  superuser,
} from "./control-plane/control-plane.ts";
import { sweepAbandonedWorkspaces, Workspace } from "./host/workspace.ts";
import { SimulatedNode } from "./node/node.ts";
import type { RunnerFactory } from "./node/pod-runner.ts";
import { TailnetServer } from "./tailnet-api/server.ts";

/** A replacement for the simulation of containers, for tests that run real programs in the node's Pods. */
export interface Runtime {
  newRunner: RunnerFactory;
  stop(): Promise<void>;
}

export interface SandboxOptions extends ControlPlaneOptions {
  /** Pass another sandbox's tailnets to share them. That sandbox stops them. */
  tailnets?: TailnetServer;
  /** Aborting it kills the programs at once, and so cuts a start short. A sandbox that has started still needs `stop`. */
  signal?: AbortSignal;
  /** Without it, containers are simulated. */
  startRuntime?: (workspace: Workspace, controlPlane: ControlPlane) => Promise<Runtime>;
}

export interface Sandbox {
  /** Holds the data, kubeconfigs and logs. Programs started in it must be stopped before the sandbox. */
  workspace: Workspace;
  controlPlane: ControlPlane;
  /** The superuser's client. */
  kube: KubeClient;
  tailnets: TailnetServer;
  node: SimulatedNode;
  stop(): Promise<void>;
}

/** A real Kubernetes control plane, with a simulated node and simulated tailnets. */
export async function startSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  sweepAbandonedWorkspaces();
  await using cleanup = new AsyncDisposableStack();
  const workspace = cleanup.adopt(new Workspace(options.signal), (workspace) => workspace.remove());
  const tailnets = options.tailnets ?? cleanup.adopt(await TailnetServer.start(), (server) => server.stop());

  const controlPlane = cleanup.adopt(new ControlPlane(workspace, options), (plane) => plane.stop());
  await controlPlane.start();

  const runtime = await options.startRuntime?.(workspace, controlPlane);
  cleanup.defer(() => runtime?.stop());
  const node = new SimulatedNode({
    kube: controlPlane.connect(controlPlane.tokenOf(nodeUser)),
    tailnets,
    dualStack: options.dualStack ?? false,
    log: pino(pino.destination({ dest: workspace.path("node.log"), sync: true })),
    newRunner: runtime?.newRunner,
  });
  cleanup.defer(() => node.stop());
  await node.start();

  const kube = controlPlane.connect(controlPlane.tokenOf(superuser));
  const started = cleanup.move();
  return { workspace, controlPlane, kube, tailnets, node, stop: () => started.disposeAsync() };
}
