import {
  type App,
  type Environment,
  Installation,
  type InstallationOptions,
  isWrite,
  type KubeWrite,
  type LoggedRequest,
  operatorUser,
  type Tailnet,
} from "@taildeck/sandbox";
import { taildeckScript } from "./bundle.ts";
import { eventually } from "./eventually.ts";
import { KubeAdmin } from "./kube-admin.ts";

export interface ClusterOptions extends InstallationOptions {
  /** Settings for the operator's first run, or false to leave it stopped. */
  operator?: Environment | false;
}

export interface Mark {
  kube: number;
  tailnets: Map<Tailnet, number>;
}

export interface Writes {
  kube: KubeWrite[];
  tailnet: LoggedRequest[];
}

/** A sandbox with Taildeck installed and its operator running. */
export async function startCluster({ operator = {}, ...options }: ClusterOptions = {}): Promise<Cluster> {
  const cluster = new Cluster(
    await Installation.start({ command: taildeckScript(), ...options }),
    operator || {},
  );
  try {
    if (operator) await cluster.operator.start(operator);
    return cluster;
  } catch (error) {
    await cluster.stop();
    throw error;
  }
}

/** A sandbox whose node is simulated, and whose operator and console are local processes. */
export class Cluster extends KubeAdmin {
  readonly installation: Installation;
  readonly operator: App;
  /** The default tailnet. */
  readonly tailnet: Tailnet;
  readonly tailnets;
  readonly node;
  /** The settings that the operator was first started with. */
  readonly operatorEnv: Environment;

  constructor(installation: Installation, operatorEnv: Environment = {}) {
    super(installation.sandbox.controlPlane, installation.sandbox.kube);
    this.installation = installation;
    this.operator = installation.operator;
    this.operatorEnv = operatorEnv;
    this.tailnet = installation.tailnet;
    ({ tailnets: this.tailnets, node: this.node } = installation.sandbox);
  }

  get consoleEnv(): Environment {
    return this.installation.consoleEnv;
  }

  addTailnet(...args: Parameters<Installation["addTailnet"]>): ReturnType<Installation["addTailnet"]> {
    return this.installation.addTailnet(...args);
  }

  /** The console must have been built. It is stopped along with the cluster. */
  async startConsole(env: Environment = {}): Promise<App> {
    const app = this.installation.addConsole();
    await app.start(env);
    return app;
  }

  /** Starts the operator anew with its first settings, whether it is stopped or runs with others. */
  resetOperator(): Promise<void> {
    return this.operator.restart(this.operatorEnv);
  }

  /** Stops the operator for the length of `action`, and starts it again even if that fails. */
  async withoutOperator<T>(action: () => Promise<T>): Promise<T> {
    await this.operator.stop();
    return action().finally(() => this.resetOperator());
  }

  /** Notes how far the request logs have come, for `writesSince`. */
  mark(): Mark {
    const tailnets = new Map(this.tailnets.all.map((tailnet) => [tailnet, tailnet.requests.length]));
    return { kube: this.controlPlane.audit.read().length, tailnets };
  }

  /** What this cluster's operator has tried to change, Events included. Leases and dry runs do not count. */
  writesSince(mark: Mark): Writes {
    return {
      kube: this.controlPlane.audit
        .read()
        .slice(mark.kube)
        .filter(({ user, resource, dryRun }) => user === operatorUser && resource !== "leases" && !dryRun),
      tailnet: this.tailnets.all
        .flatMap((tailnet) => tailnet.requests.slice(mark.tailnets.get(tailnet) ?? 0))
        .filter((request) => isWrite(request) && this.installation.clientIds.has(request.clientId)),
    };
  }

  /** Resolves once the operator has written nothing for this long. Fails, showing its writes, if it never rests. */
  async quiet(forMs = 1_500): Promise<void> {
    let mark = this.mark();
    let since = Date.now();
    let latest: Writes | undefined;
    const check = () => {
      const writes = this.writesSince(mark);
      if (writes.kube.length + writes.tailnet.length > 0)
        [mark, since, latest] = [this.mark(), Date.now(), writes];
      if (Date.now() - since < forMs)
        throw new Error(`the operator keeps writing: ${JSON.stringify(latest)}`);
    };
    await eventually(check, { timeoutMs: forMs + 60_000 });
  }

  /** The last output of each of Taildeck's programs, to show when a test fails. */
  recentLogs(): string {
    return this.installation.apps
      .flatMap(({ name, program }) => (program ? [`--- ${name} ---\n${program.lastLines()}`] : []))
      .join("\n");
  }

  stop(): Promise<void> {
    return this.installation.stop();
  }
}
