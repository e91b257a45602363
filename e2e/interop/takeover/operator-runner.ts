import { join } from "node:path";
import type { Container, Pod } from "@taildeck/reconcile/kubernetes";
import {
  answersOk,
  environmentOf,
  freePort,
  mountedFiles,
  type PodHost,
  PodRunner,
  type Program,
  podStatus,
  type Runner,
  type Runtime,
  reportStatus,
  repositoryRoot,
  type Stage,
} from "@taildeck/sandbox";
import type { InteropCluster } from "../support/cluster.ts";
import { type InClusterSpec, startInCluster } from "../support/in-cluster.ts";

export const taildeckImage = "registry.example.com/taildeck:0.2.0";

/** What each image's entry point is, and when it is ready. */
async function programOf({
  image,
  args = [],
  readinessProbe,
}: Container): Promise<Omit<InClusterSpec, "name" | "serviceAccount">> {
  if (image !== taildeckImage)
    return { command: "k8s-operator", isReady: ({ logs }) => logs.includes("Starting workers") };
  // The one setting that is not the Pod's: the replicas share a network here.
  const listen = `127.0.0.1:${await freePort()}`;
  return {
    command: process.execPath,
    args: [join(repositoryRoot, "apps/cli/src/main.ts"), ...args],
    env: { OPERATOR_LISTEN: listen },
    isReady: () => answersOk(`http://${listen}${readinessProbe?.httpGet?.path}`),
  };
}

interface Launch {
  cluster: InteropCluster;
  host: PodHost;
  container: Container;
  ips: string[];
  resync: () => void;
}

/** Runs an operator's Pod as a process, with that Pod's variables, volumes and ServiceAccount. */
class OperatorRunner implements Runner {
  readonly uid: string | undefined;
  readonly #launch: Launch;
  #program: Promise<Program | undefined> | undefined;
  #stage: Stage = { is: "creating" };

  constructor(pod: Pod, launch: Launch) {
    this.uid = pod.metadata.uid;
    this.#launch = launch;
  }

  async sync(pod: Pod): Promise<"settled"> {
    const { host, container, ips } = this.#launch;
    const files = mountedFiles(pod, container, host);
    if (files) this.#program ??= this.#start(pod, files).catch((error) => void this.#exited(error.message));
    await reportStatus(host, pod, podStatus(pod, this.#stage, ips, 0));
    return "settled";
  }

  async terminate(): Promise<void> {
    await (await this.#program)?.stop();
  }

  kill(): void {
    void this.#program?.then((program) => program?.kill());
  }

  async #start(pod: Pod, files: Map<string, string>): Promise<Program> {
    const { cluster, container, resync } = this.#launch;
    const { namespace = "", name } = pod.metadata;
    const spec = await programOf(container);
    const program = await startInCluster(cluster, {
      ...spec,
      name,
      files,
      env: { ...Object.fromEntries(environmentOf(pod, container)), ...spec.env },
      serviceAccount: { namespace, name: pod.spec.serviceAccountName ?? "default" },
    });
    this.#stage = { is: "running" };
    resync();
    void program.exited.then((how) => this.#exited(how));
    return program;
  }

  #exited(message: string): void {
    this.#stage = { is: "crashed", exitCode: 1, message };
    this.#launch.resync();
  }
}

/** A node on which both operators really run, for as long as their Deployments say. Other Pods are simulated. */
export function operatorRuntime(cluster: () => InteropCluster): Runtime {
  const isOperator = ({ image = "" }: Container) =>
    image === taildeckImage || image.includes("/k8s-operator:");
  return {
    newRunner(host, pod, ips, resync) {
      const container = pod.spec.containers.find(isOperator);
      return container
        ? new OperatorRunner(pod, { cluster: cluster(), host, container, ips, resync })
        : new PodRunner(host, pod, ips);
    },
    // The cluster ends the programs that it keeps.
    stop: async () => {},
  };
}
