import { mkdirSync } from "node:fs";
import { join } from "node:path";
import {
  ControlPlane,
  type Program,
  superuser,
  type Tailnet,
  type TailnetServer,
  Workspace,
} from "@taildeck/sandbox";
import { afterAll, beforeEach } from "vitest";
import { type Control, startControl } from "../../interop/support/control.ts";
import { gateway } from "../../interop/support/network.ts";
import { KubeAdmin } from "../../support/kube-admin.ts";
import { samplesIn } from "../../support/manual.ts";
import { publishChallenge } from "./acme.ts";
import { RealNode } from "./node.ts";
import type { KubeletSettings } from "./node-config.ts";
import { PodFaults } from "./pod-faults.ts";

/** Two real nodes with cluster DNS and one volume, beside a tailnet that real Tailscale nodes can join. */
export class RealCluster extends KubeAdmin {
  readonly workspace: Workspace;
  readonly tailnets: TailnetServer;
  /** The default tailnet. */
  readonly tailnet: Tailnet;
  /** node-a and node-b. */
  readonly nodes: RealNode[] = [];
  /** Breaks Pods. It has the name and the methods of the simulated node, so that a test can treat both alike. */
  readonly node = new PodFaults(this);
  /** Runs when the cluster stops. */
  readonly cleanup = new AsyncDisposableStack();
  readonly #companions: Program[] = [];

  constructor(workspace: Workspace, control: Control, controlPlane: ControlPlane) {
    super(controlPlane, controlPlane.connect(controlPlane.tokenOf(superuser)));
    this.workspace = workspace;
    this.tailnets = control.tailnets;
    this.tailnet = control.tailnets.tailnet("default");
    this.#companions.push(control.program);
    this.cleanup.defer(() => workspace.remove());
    this.cleanup.defer(() => control.stop());
    this.cleanup.defer(() => controlPlane.stop());
  }

  nodeNamed(name: string | undefined): RealNode {
    const node = this.nodes.find((each) => each.name === name);
    if (!node) throw new Error(`the cluster has no node ${name}`);
    return node;
  }

  /** The program stops with the cluster, and its logs show after a failure. */
  keep(program: Program): Program {
    this.#companions.push(program);
    this.cleanup.defer(async () => void (await program.kill()));
    return program;
  }

  /** Runs a script in the workspace, with the administrator's kubeconfig. */
  shell(script: string): Promise<string> {
    return this.controlPlane.run("bash", ["-eo", "pipefail", "-c", `cd\n${script}`]);
  }

  /** Runs the commands that a section of the manual shows. */
  follow(place: string): Promise<string> {
    return this.shell(samplesIn(place, "sh").join(""));
  }

  /** What someone would look at first after a failure. */
  async describe(): Promise<string> {
    const inCluster = await this.shell(`
      kubectl get pods --all-namespaces --output=wide
      kubectl events --all-namespaces --types=Warning | tail -n 15
      for pod in $(kubectl get pods --namespace=tailscale --output=name); do
        echo "--- $pod ---"
        kubectl logs --namespace=tailscale --tail=12 --request-timeout=5s $pod 2>&1 | cut -c -300 || true
      done`);
    const companions = this.#companions.map((program) => `--- ${program.name} ---\n${program.lastLines(8)}`);
    return [inCluster, ...this.nodes.map((node) => node.recentLogs()), ...companions].join("\n");
  }
}

/** Await it at the top of a test file. The cluster stops after the last test. */
export async function useRealCluster(kubelet: KubeletSettings = {}): Promise<RealCluster> {
  const workspace = new Workspace();
  const controlPlane = new ControlPlane(workspace, { realNodes: { apiServerAddress: gateway } });
  const [control] = await Promise.all([startControl(publishChallenge), controlPlane.start()]);
  const cluster = new RealCluster(workspace, control, controlPlane);
  afterAll(() => cluster.cleanup.disposeAsync());
  beforeEach(({ onTestFailed }) => onTestFailed(async () => console.error(await cluster.describe())));

  for (const [index, name] of ["node-a", "node-b"].entries()) {
    const node = await RealNode.create(workspace, cluster, { name, ordinal: index + 1, kubelet });
    cluster.cleanup.defer(() => node.remove());
    cluster.nodes.push(node);
  }
  mkdirSync(cluster.nodeNamed("node-a").pathOnDisk("volume"));
  await Promise.all(cluster.nodes.map((node) => node.start()));
  await cluster.kubectl("apply", `--filename=${join(import.meta.dirname, "add-ons.yaml")}`);
  return cluster;
}
