import { Informer, isKubeError, type KubeClient, type Log, WorkQueue } from "@taildeck/kube";
import {
  configMaps,
  isDeleting,
  type KubeObject,
  keyOf,
  nodes,
  type Pod,
  pods,
  resource,
  type StringMap,
  secrets,
  services,
} from "@taildeck/reconcile/kubernetes";
import { byFamily, type DualStack } from "../control-plane/programs.ts";
import type { TailnetServer } from "../tailnet-api/server.ts";
import { mountedKeys, refreshSpacingMs } from "./container.ts";
import { operatorLoadBalancers, provideLoadBalancer } from "./load-balancers.ts";
import {
  type PodFaults,
  type PodHost,
  PodRunner,
  type Runner,
  type RunnerFactory,
  reportStatus,
  watchedSecretKey,
} from "./pod-runner.ts";
import { lostStatus, nodeAddress, unschedulableStatus } from "./pod-status.ts";
import type { Reload } from "./proxy.ts";

const nodeName = "sandbox";
const nodeLabels: StringMap = {
  "kubernetes.io/hostname": nodeName,
  "kubernetes.io/os": "linux",
  "kubernetes.io/arch": "amd64",
  "topology.kubernetes.io/zone": "sandbox-a",
};
/** This address is from a range that is reserved for documentation. */
const externalAddress = "203.0.113.1";
const retryMs = 1_000;

const bindings = resource<KubeObject & { target: object }>("v1", "Binding", "pods");

export interface NodeOptions {
  kube: KubeClient;
  tailnets: TailnetServer;
  dualStack: DualStack;
  log: Log;
  /** Replaces the simulation of containers. */
  newRunner?: RunnerFactory;
}

/**
 * A scheduler and kubelet that run no containers. Nothing listens on the Pod IPs.
 * The methods that inject faults take a Pod's `namespace/name`, and apply to every Pod of that name, present or future.
 */
export class SimulatedNode {
  readonly #host: PodHost;
  readonly #informers: Pick<Informer<KubeObject>, "run" | "synced">[];
  readonly #queue: WorkQueue;
  readonly #balancers: WorkQueue;
  readonly #dualStack: DualStack;
  readonly #newRunner: RunnerFactory;
  readonly #runners = new Map<string, Runner>();
  readonly #faults = new Map<string, PodFaults>();
  readonly #syncedAt = new Map<string, number>();
  readonly #stopping = new AbortController();
  #running: Promise<unknown> | undefined;
  #addressesUsed = 1;

  constructor({ kube, tailnets, dualStack, log, newRunner }: NodeOptions) {
    const caches = {
      pods: new Informer(kube, pods, { log }),
      secrets: new Informer(kube, secrets, { log }),
      configMaps: new Informer(kube, configMaps, { log }),
    };
    this.#host = { kube, tailnets, ...caches };
    const balanced = new Informer(kube, services, { log, ...operatorLoadBalancers });
    balanced.onChange(({ object }) => this.#balancers.add(keyOf(object.metadata)));
    this.#balancers = new WorkQueue({
      concurrency: 1,
      work: async (key) => {
        const service = balanced.get(key);
        if (service)
          await provideLoadBalancer(kube, service).catch(() => this.#balancers.addAfter(key, retryMs));
      },
    });
    this.#informers = [...Object.values(caches), balanced];
    this.#dualStack = dualStack;
    this.#newRunner = newRunner ?? ((host, pod, ips) => new PodRunner(host, pod, ips));
    this.#queue = new WorkQueue({
      concurrency: 8,
      work: async (key) => {
        const outcome = await this.#sync(key).catch((error) => {
          if (!isKubeError(error, 404, 409)) log.error({ err: error, pod: key }, "cannot sync a Pod");
          return "retry";
        });
        if (outcome === "retry") this.#queue.addAfter(key, retryMs);
      },
    });

    const podsMounting = caches.pods.index((pod) => [...mountedKeys(pod), watchedSecretKey(pod)]);
    caches.pods.onChange(({ object }) => this.#queue.add(keyOf(object.metadata)));
    for (const source of [caches.secrets, caches.configMaps]) {
      source.onChange(({ object }) => {
        for (const pod of podsMounting(keyOf(object.metadata))) {
          const key = keyOf(pod.metadata);
          const dueAt = (this.#syncedAt.get(key) ?? 0) + refreshSpacingMs(object);
          this.#queue.addAfter(key, Math.max(0, dueAt - Date.now()));
        }
      });
    }
  }

  async start(): Promise<void> {
    await this.#host.kube.create(nodes, {
      metadata: { name: nodeName, labels: nodeLabels },
      status: {
        addresses: [
          { type: "InternalIP", address: nodeAddress },
          { type: "ExternalIP", address: externalAddress },
        ],
        conditions: [{ type: "Ready", status: "True", reason: "Simulated" }],
      },
    });
    const { signal } = this.#stopping;
    this.#running = Promise.all(this.#informers.map((informer) => informer.run(signal)));
    await Promise.all(this.#informers.map(({ synced }) => synced));
    this.#queue.start();
    this.#balancers.start();
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all([this.#running, this.#queue.stop(), this.#balancers.stop()]);
    for (const runner of this.#runners.values()) runner.kill();
  }

  /** Kills the containers without a chance to withdraw, and keeps them down until `recover`. */
  crash(pod: string): void {
    this.#set(pod, { crashed: true });
  }

  /** Acts as if the Pod's node had stopped. Until `recover`, the Pod is dead, unready and cannot finish terminating. */
  lose(pod: string): void {
    this.#set(pod, { isLost: true });
  }

  recover(pod: string): void {
    this.#set(pod, { crashed: false, isLost: false });
  }

  /** Restarts the containers in place. A proxy then logs in again, and so notices a deleted device. */
  restart(pod: string): void {
    this.#set(pod, { restartOnce: true });
  }

  /** Keeps a proxy from applying changes, as when the kubelet has not yet refreshed a volume. */
  freeze(pod: string, only?: Reload): void {
    this.#set(pod, { frozen: only ? [only] : ["routes", "advertisement"] });
  }

  thaw(pod: string): void {
    this.#set(pod, { frozen: [] });
  }

  /** Keeps the Pod Terminating, once deleted, until the returned function is called. */
  holdTermination(pod: string): () => void {
    this.#set(pod, { holdsTermination: true });
    return () => this.#set(pod, { holdsTermination: false });
  }

  #set(pod: string, change: PodFaults): void {
    if (!pod.includes("/")) throw new Error(`name the Pod as namespace/name, such as tailscale/${pod}`);
    this.#faults.set(pod, Object.assign(this.#faults.get(pod) ?? {}, change));
    this.#queue.add(pod);
  }

  async #sync(key: string): Promise<"settled" | "retry"> {
    const pod = this.#host.pods.get(key);
    const faults = this.#faults.get(key) ?? {};
    if (this.#runners.get(key)?.uid !== pod?.metadata.uid) {
      this.#runners.get(key)?.kill();
      this.#runners.delete(key);
    }
    this.#syncedAt.delete(key);
    if (!pod) return "settled";
    this.#syncedAt.set(key, Date.now());
    if (faults.isLost) {
      this.#runners.get(key)?.kill();
      await reportStatus(this.#host, pod, lostStatus(pod));
    } else if (isDeleting(pod)) await this.#finishDeletion(pod, faults);
    else if (!pod.spec.nodeName) await this.#schedule(pod);
    else return this.#runnerOf(pod).sync(pod, faults);
    return "settled";
  }

  async #schedule(pod: Pod): Promise<void> {
    const fits = Object.entries(pod.spec.nodeSelector ?? {}).every(
      ([key, value]) => nodeLabels[key] === value,
    );
    if (!fits) return void (await reportStatus(this.#host, pod, unschedulableStatus(pod)));
    const { namespace, name, uid } = pod.metadata;
    const binding = { metadata: { namespace, name, uid }, target: { kind: "Node", name: nodeName } };
    await this.#host.kube.create(bindings, binding, { subresource: "binding" });
  }

  async #finishDeletion({ metadata }: Pod, { holdsTermination }: PodFaults): Promise<void> {
    await this.#runners.get(keyOf(metadata))?.terminate();
    if (holdsTermination || metadata.deletionGracePeriodSeconds === 0) return;
    const { namespace, name, uid } = metadata;
    await this.#host.kube.delete(pods, { namespace, name, uid }, { gracePeriodSeconds: 0 });
  }

  #runnerOf(pod: Pod): Runner {
    const key = keyOf(pod.metadata);
    const runner =
      this.#runners.get(key) ??
      this.#newRunner(this.#host, pod, this.#newAddresses(), () => this.#queue.add(key));
    this.#runners.set(key, runner);
    return runner;
  }

  #newAddresses(): string[] {
    const number = this.#addressesUsed++ % 2 ** 16;
    const ipv4 = `10.244.${number >> 8}.${number & 255}`;
    return byFamily(this.#dualStack, ipv4, `fd00:10:244::${number.toString(16)}`);
  }
}
