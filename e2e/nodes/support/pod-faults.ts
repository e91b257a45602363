import { pods } from "@taildeck/reconcile/kubernetes";
import type { RealCluster } from "./cluster.ts";

const heldFinalizer = "example.com/held";

/** The file by which e2e/nodes/machine/runc.sh knows to kill a Pod's containers as they start. */
const markerOf = (pod: string) => `/run/crashing/${pod.replace("/", "_")}`;

/** Faults of real Pods, each named by its `namespace/name`. */
export class PodFaults {
  readonly #cluster: RealCluster;

  constructor(cluster: RealCluster) {
    this.#cluster = cluster;
  }

  /** Kills the containers, and again whenever the kubelet starts them, until `recover`. The Pod need not exist yet. */
  async crash(pod: string): Promise<void> {
    await this.#onEachNode(`mkdir -p /run/crashing; touch ${markerOf(pod)}`);
    await this.restart(pod);
  }

  async recover(pod: string): Promise<void> {
    await this.#onEachNode(`rm -f ${markerOf(pod)}`);
  }

  /** Kills the running containers once, with no chance to withdraw. */
  async restart(key: string): Promise<void> {
    const pod = await this.#cluster.find(pods, key);
    for (const { state, containerID = "" } of pod?.status?.containerStatuses ?? []) {
      if (!state?.running) continue;
      await this.#cluster
        .nodeNamed(pod?.spec.nodeName)
        .shell(`ctr --namespace=k8s.io tasks kill --signal=KILL ${containerID.replace("containerd://", "")}`);
    }
  }

  /** Keeps the Pod Terminating, once deleted, until the returned function is called. */
  async holdTermination(pod: string): Promise<() => Promise<unknown>> {
    const setFinalizers = (finalizers: string[]) =>
      this.#cluster.patch(pods, pod, { metadata: { finalizers } });
    await setFinalizers([heldFinalizer]);
    return () => setFinalizers([]);
  }

  /**
   * Runs `work` while no kubelet refreshes a volume. The kubelets are suspended, so no Pod starts either,
   * and `work` must end before Kubernetes takes the nodes for lost.
   */
  async withStaleVolumes(work: () => Promise<void>): Promise<void> {
    await this.#onEachNode("kill -STOP $(cat /run/kubelet.pid)");
    try {
      await work();
    } finally {
      await this.#onEachNode("kill -CONT $(cat /run/kubelet.pid)");
    }
  }

  async #onEachNode(script: string): Promise<void> {
    const running = this.#cluster.nodes.filter(({ isRunning }) => isRunning);
    await Promise.all(running.map((node) => node.shell(script)));
  }
}
