import { join } from "node:path";
import { Informer } from "@taildeck/kube";
import type { KubeObject, Resource } from "@taildeck/reconcile/kubernetes";
import { operatorNamespace, operatorUser, Program, repositoryRoot } from "@taildeck/sandbox";
import { pino } from "pino";
import { OfficialOperator } from "../../interop/official/operator.ts";
import { InteropCluster, startInteropCluster } from "../../interop/support/cluster.ts";
import { type Cluster, startCluster } from "../../support/cluster.ts";

export const hasOfficial = process.env.BENCH_OFFICIAL === "true";
export const bundledCommand = join(repositoryRoot, "apps/cli/dist/bin.js");
export const controlLatencyMs = 50;

export interface Contestant {
  name: string;
  /** As the API server's audit log knows it. */
  user: string;
  start(): Promise<void>;
  stop(): Promise<void>;
  /** Its latest run. */
  program(): Program | undefined;
}

/** One API server, simulated node and simulated tailnet, on which the contestants take turns. */
export class Testbed {
  readonly cluster: Cluster;
  readonly ours: Contestant;
  readonly official: Contestant | undefined;
  readonly floor: Contestant;
  readonly #closing = new AbortController();

  static async open(): Promise<Testbed> {
    const options = { operator: false as const, command: bundledCommand };
    const cluster = await (hasOfficial ? startInteropCluster : startCluster)(options);
    cluster.tailnet.latencyMs = controlLatencyMs;
    return new Testbed(
      cluster,
      cluster instanceof InteropCluster ? await OfficialOperator.install(cluster) : undefined,
    );
  }

  private constructor(cluster: Cluster, official: OfficialOperator | undefined) {
    const { operator, installation } = cluster;
    this.cluster = cluster;
    this.ours = {
      name: "Taildeck",
      user: operatorUser,
      start: () => operator.start(),
      stop: () => operator.stop(),
      program: () => operator.program,
    };
    this.official = official && {
      name: "official",
      user: `system:serviceaccount:${operatorNamespace}:official-operator`,
      // Its chart's firewall mode is not our default, and a different one would restart every proxy.
      start: () => official.start({ PROXY_FIREWALL_MODE: undefined }),
      stop: () => official.stop(),
      program: () => official.program,
    };
    let floor: Program | undefined;
    this.floor = {
      name: "floor",
      user: operatorUser,
      async start() {
        floor = await Program.start(installation.sandbox.workspace, {
          name: "floor",
          command: process.execPath,
          args: [join(import.meta.dirname, "floor.ts")],
          env: {
            ...installation.consoleEnv,
            KUBECONFIG: installation.sandbox.workspace.path("operator.kubeconfig"),
          },
          isReady: ({ logs }) => logs.includes("started"),
        });
      },
      stop: async () => void (await floor?.kill()),
      program: () => floor,
    };
  }

  /** A filled cache that keeps only `summarize`'s result, so that watching costs the machine little. */
  async watch<T extends KubeObject, Summary>(resource: Resource<T>, summarize: (object: T) => Summary) {
    const cache = new Informer(this.cluster.kube, resource, {
      log: pino({ level: "silent" }),
      transform(object: T) {
        const { name, namespace, uid, resourceVersion } = object.metadata;
        return { metadata: { name, namespace, uid, resourceVersion }, summary: summarize(object) };
      },
    });
    void cache.run(this.#closing.signal);
    await cache.synced;
    return cache;
  }

  async during<T>(contestant: Contestant, work: () => Promise<T>): Promise<T> {
    await contestant.start();
    try {
      const result = await work();
      // A rival that has crashed must not pass for a slow one. Only the floor ends by itself.
      const program = contestant.program();
      if (contestant !== this.floor && !program?.isRunning)
        throw new Error(`${contestant.name} has exited:\n${program?.lastLines()}`);
      return result;
    } finally {
      await contestant.stop();
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#closing.abort();
    await this.cluster.stop();
  }
}
