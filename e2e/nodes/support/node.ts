import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { conditionOf, nodes } from "@taildeck/reconcile/kubernetes";
import { Program, type Workspace } from "@taildeck/sandbox";
import { Network } from "../../interop/support/network.ts";
import type { KubeAdmin } from "../../support/kube-admin.ts";
import { nodeAddress, podRange } from "./addresses.ts";
import { type KubeletSettings, nodeFiles } from "./node-config.ts";
import { machineScript, nodeTools } from "./programs.ts";

export interface NodeSpec {
  name: string;
  ordinal: number;
  kubelet: KubeletSettings;
}

/** A real kubelet, containerd and kube-proxy, in namespaces of their own. */
export class RealNode {
  readonly name: string;
  readonly #address: string;
  readonly #workspace: Workspace;
  readonly #cluster: KubeAdmin;
  readonly #network: Network;
  #machine: Program | undefined;

  /** Prepares its disk and network. `start` boots it. */
  static async create(workspace: Workspace, cluster: KubeAdmin, spec: NodeSpec): Promise<RealNode> {
    const network = await Network.create(nodeAddress(spec.ordinal), [podRange(spec.ordinal)]);
    const node = new RealNode(workspace, cluster, spec, network);
    const kubeconfig = await cluster.kubectl("config", "view", "--flatten");
    const files = nodeFiles({ podRange: podRange(spec.ordinal), kubeconfig, kubelet: spec.kubelet });
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(node.pathOnDisk(`config/${name}`)), { recursive: true });
      writeFileSync(node.pathOnDisk(`config/${name}`), content);
    }
    return node;
  }

  private constructor(workspace: Workspace, cluster: KubeAdmin, spec: NodeSpec, network: Network) {
    this.name = spec.name;
    this.#address = nodeAddress(spec.ordinal);
    this.#workspace = workspace;
    this.#cluster = cluster;
    this.#network = network;
  }

  get isRunning(): boolean {
    return this.#machine?.isRunning ?? false;
  }

  /** Where we find what the node knows as `/var/lib/<path>`. */
  pathOnDisk(path: string): string {
    return join(this.#workspace.path(this.name), path);
  }

  /** Resolves once Kubernetes has it as Ready. */
  async start(): Promise<void> {
    this.#machine = await Program.start(this.#workspace, {
      name: this.name,
      command: "nsenter",
      args: [
        `--net=${this.#network.path}`,
        ...["unshare", "--pid", "--uts", "--ipc", "--fork", "--kill-child", "--mount-proc"],
        machineScript("protect.sh"),
        ...[machineScript("node.sh"), this.name, this.#address, this.pathOnDisk("")],
      ],
      isReady: async ({ logs }) =>
        logs.includes("Started kubelet") &&
        conditionOf(await this.#cluster.get(nodes, this.name), "Ready")?.status === "True",
    });
  }

  /** As in a power cut, every process on it ends at once. Its disk stays. */
  async stop(): Promise<void> {
    await this.#machine?.kill();
  }

  async remove(): Promise<void> {
    await this.stop();
    await this.#network.remove();
  }

  /** Returns what the command prints on the node, and rejects with its exit code if it fails. */
  async run(command: string[], input = ""): Promise<string> {
    const machine = `/proc/${this.#machine?.pid}`;
    // The machine's first process is outside its PID namespace, and its child has the node's mounts.
    const init = readFileSync(`${machine}/task/${this.#machine?.pid}/children`, "utf8").trim();
    const env = { PATH: `${nodeTools}/bin:${nodeTools}/debian:${process.env.PATH}`, TMPDIR: "/run" };
    const args = [`--target=${init}`, "--mount", "--pid", "--net", ...command];
    const run = promisify(execFile)("nsenter", args, { env });
    run.child.stdin?.on("error", () => {}).end(input);
    return (await run).stdout;
  }

  shell(script: string): Promise<string> {
    return this.run(["sh", "-ec", script]);
  }

  /** Like `kubectl exec`, but it also works while the kubelet is suspended. */
  runIn(containerID: string, command: string[], input?: string): Promise<string> {
    const exec = [machineScript("runc.sh"), "--root=/run/containerd/runc/k8s.io", "exec"];
    return this.run([...exec, containerID.replace("containerd://", ""), ...command], input);
  }

  recentLogs(): string {
    return `--- kubelet of ${this.name} ---\n${this.#machine?.lastLines(10)}`;
  }
}
