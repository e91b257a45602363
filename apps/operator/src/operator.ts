import { once, setMaxListeners } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { Election, KubeClient, loadKubeConfig, type WorkQueue } from "@taildeck/kube";
import {
  LeaseName,
  observeOnlyBlock,
  type WriteBlock,
  writeBlockAnnotations,
} from "@taildeck/reconcile/common";
import { namespaces } from "@taildeck/reconcile/kubernetes";
import { TailscaleClient } from "@taildeck/tailscale";
import { type Logger, pino } from "pino";
import type { Config } from "./config/config.ts";
import { startLeading } from "./leading.ts";
import { ObservingKubeClient } from "./observing/kube.ts";
import { ObservingTailscaleClient } from "./observing/tailscale.ts";
import { type OperatorStatus, serveProbes } from "./runtime/probes.ts";
import { retryThroughOutage } from "./runtime/retry.ts";
import { type Cluster, clusterCaches } from "./state/cluster.ts";
import { NotLeaderError } from "./state/errors.ts";
import { Ledger } from "./state/ledger.ts";
import type { OperatorReplica } from "./state/replica.ts";
import type { Connect } from "./tailnets/tailnets.ts";
import { onWriteBlock, writeBlockOf } from "./write-blocks.ts";

/** The grace period is short, since a standby waits for it and every pass is safe to cut off. */
const shutdownGraceMs = 1_000;
const lookEveryMs = 1_000;

function operatorLog({ logLevel }: Config): Logger {
  return pino({ level: logLevel, base: undefined, formatters: { level: (level) => ({ level }) } });
}

/** What the process supplies, unless the operator runs inside another program. */
export interface OperatorOptions {
  log: Logger;
  kubeConfig: ReturnType<typeof loadKubeConfig>;
  /** The deadline of each call to Kubernetes or to a tailnet, in place of the client's default. */
  deadlineMs?: number;
}

/**
 * Runs until `stopping` aborts. Rejects if it cannot start, or once it must not go on writing:
 * the next process then waits its turn with empty memory.
 */
export async function runOperator(
  config: Config,
  stopping: AbortSignal,
  { log = operatorLog(config), kubeConfig = loadKubeConfig(), deadlineMs }: Partial<OperatorOptions> = {},
): Promise<void> {
  await using operator = new Operator(config, { log, kubeConfig, deadlineMs });
  await using _probes = await serveProbes(config.listen, operator);
  if (!stopping.aborted) await Promise.race([operator.run(), once(stopping, "abort")]);
}

/** One replica of the operator. It fills its caches, wins the Lease, waits until nothing blocks writes, and runs the controllers. */
class Operator implements OperatorStatus {
  readonly cluster: Cluster;
  queues: WorkQueue[] = [];
  hasStarted = false;

  readonly #config: Config;
  readonly #log: Logger;
  readonly #deadlineMs: number | undefined;
  readonly #kube: KubeClient;
  readonly #leaseClient: KubeClient;
  readonly #election: Election;
  readonly #io = new AbortController();
  #writeBlock: WriteBlock | undefined;

  constructor(config: Config, { log, kubeConfig, deadlineMs }: OperatorOptions) {
    const { settings, observeOnly } = config;
    const userAgent = `taildeck-operator/${encodeURIComponent(settings.version)}`;
    this.#config = config;
    this.#log = log;
    this.#deadlineMs = deadlineMs;
    this.#kube = observeOnly
      ? new ObservingKubeClient(kubeConfig, userAgent, {
          log,
          cached: (...args) => this.cluster.cached(...args),
        })
      : new KubeClient(kubeConfig, userAgent, {
          beforeWrite: this.#fence,
          deadlineMs,
          maxWrites: 2 * config.concurrency,
        });
    this.#leaseClient = new KubeClient(kubeConfig, userAgent);
    this.#election = new Election(this.#leaseClient, {
      lease: { namespace: settings.namespace, name: observeOnly ? LeaseName.observer : LeaseName.leader },
      candidate: config.replicaName,
      seconds: config.leaseSeconds,
      annotations: () => writeBlockAnnotations(this.writeBlock),
      log,
    });
    this.cluster = clusterCaches(this.#kube, settings, log);
    setMaxListeners(0, this.#io.signal);
  }

  get isLeading(): boolean {
    return this.#election.isLeading;
  }

  get writeBlock(): WriteBlock | undefined {
    return this.#writeBlock ?? (this.#config.observeOnly ? observeOnlyBlock : undefined);
  }

  async run(): Promise<never> {
    const replica = await this.#prepare();
    const { signal } = replica;
    this.#writeBlock = await writeBlockOf(replica);
    const standBy = (leader: string) => {
      this.hasStarted = true;
      this.#log.info({ leader }, "standing by");
    };
    await this.#election.win(this.cluster.leases, standBy, signal);

    const ended = Promise.withResolvers<never>();
    const end = (cause: string) => {
      ended.reject(new Error(cause));
      this.#io.abort();
    };
    this.#election.keep(signal).then((holder) => end(`The Lease now belongs to ${holder}.`), ended.reject);
    this.#lead(replica, end).catch(ended.reject);
    return ended.promise;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#log.info("stopping");
    const drained = Promise.all(this.queues.map((queue) => queue.stop()));
    await Promise.race([drained, delay(shutdownGraceMs, undefined, { ref: false })]);
    this.#io.abort();
    await this.#election.resign();
    await Promise.all([this.#kube.close(), this.#leaseClient.close()]);
  }

  /** Runs just before each write, to Kubernetes or to a tailnet. */
  readonly #fence = (): void => {
    if (!this.isLeading || this.#io.signal.aborted)
      throw new NotLeaderError("this replica does not hold the Lease");
  };

  readonly #connect: Connect = (options) =>
    this.#config.observeOnly
      ? new ObservingTailscaleClient(options, this.#log)
      : new TailscaleClient({ ...options, beforeWrite: this.#fence, deadlineMs: this.#deadlineMs });

  async #prepare(): Promise<OperatorReplica> {
    const { cluster } = this;
    const [config, kube, log, signal] = [this.#config, this.#kube, this.#log, this.#io.signal];
    const ledger = new Ledger(kube, cluster, log);

    await cluster.start(signal);
    const clusterUid = await retryThroughOutage("read the cluster's UID", { log, signal }, async () => {
      const system = await kube.get(namespaces, { name: "kube-system" }, { signal });
      if (!system?.metadata.uid) throw new Error("there is no namespace kube-system");
      return system.metadata.uid;
    });
    return { config, clusterUid, kube, cluster, ledger, log, signal };
  }

  async #lead(replica: OperatorReplica, end: (cause: string) => void): Promise<void> {
    for (let told: string | undefined; ; await delay(lookEveryMs, undefined, { signal: replica.signal })) {
      this.#writeBlock = await writeBlockOf(replica);
      if (!this.#writeBlock) break;
      const { reason, message, fix } = this.#writeBlock;
      if (message !== told) this.#log.error({ reason, fix }, message);
      told = message;
      this.hasStarted = true;
    }
    // A watch may lag behind the last writes of whoever came before, and planning without them would make things twice.
    await this.cluster.catchUp();
    onWriteBlock(replica, end);
    this.queues = await startLeading(replica, this.#connect);
    this.hasStarted = true;
  }
}
