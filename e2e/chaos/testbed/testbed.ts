import { setMaxListeners } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import type { KubeObject } from "@taildeck/reconcile/kubernetes";
import { type Client, credentialsOf, operatorNamespace, type Tailnet } from "@taildeck/sandbox";
import { skipAddresses } from "../../interop/differential/actions.ts";
import { secret } from "../../support/builders.ts";
import { type Cluster, startCluster } from "../../support/cluster.ts";
import { type ControlProxy, type Server, serveKube } from "../proxy/servers.ts";
import { Wire } from "../proxy/wire.ts";
import { Monitor } from "./monitor.ts";
import { InProcessOperator, pollMs } from "./operator.ts";

/** Long enough for Kubernetes' own controllers to come back after a restart of the API server. */
const patienceMs = Number(process.env.CHAOS_PATIENCE_SECONDS ?? 90) * 1000;

/** A control plane with two tailnets of its own, and an operator that reaches them only through the proxy. */
export class Testbed implements AsyncDisposable {
  readonly cluster: Cluster;
  readonly wire = new Wire(() => this.#stir());
  readonly monitor: Monitor;
  readonly tailnet: Tailnet;
  operator!: InProcessOperator;
  /** Told of each object that disappears. */
  onRemoved: ((object: KubeObject) => void) | undefined;

  readonly #control: ControlProxy;
  readonly #other: Tailnet;
  readonly #stopping = new AbortController();
  #kubeProxy!: Server;
  #stirred = { at: 0, polls: 0 };

  static async start(control: ControlProxy, name: string): Promise<Testbed> {
    const testbed = new Testbed(
      await startCluster({ operator: false, tailnets: control.tailnets }),
      control,
      name,
    );
    try {
      await testbed.#open();
      return testbed;
    } catch (error) {
      await testbed[Symbol.asyncDispose]();
      throw error;
    }
  }

  private constructor(cluster: Cluster, control: ControlProxy, name: string) {
    this.cluster = cluster;
    this.#control = control;
    this.tailnet = control.tailnets.tailnet(name);
    this.#other = control.tailnets.tailnet(`${name}-other`);
    this.tailnet.allowTags("tag:web");
    skipAddresses(this.#other);
    this.monitor = new Monitor(cluster.kube, { "": this.tailnet, "@other": this.#other }, (removed) => {
      this.#stir();
      if (removed) this.onRemoved?.(removed);
    });
    setMaxListeners(0, this.#stopping.signal);
  }

  /** The settings of an operator process that is known to the proxy as `sender`. */
  environmentOf(sender: string, tailnet = this.tailnet): Record<string, string> {
    const { operatorId, sandbox } = this.cluster.installation;
    const { id, secret } = this.#newClient(tailnet, sender);
    return {
      POD_NAME: sender,
      OPERATOR_ID: operatorId,
      OPERATOR_NAMESPACE: operatorNamespace,
      OPERATOR_LOGIN_SERVER: this.cluster.tailnets.url,
      CLIENT_ID_FILE: sandbox.workspace.write(`${sender}.id`, id),
      CLIENT_SECRET_FILE: sandbox.workspace.write(`${sender}.secret`, secret),
    };
  }

  serverFor(sender: string): string {
    return `${this.#kubeProxy.url}/${sender}`;
  }

  /** Whether nothing has been written or has changed for that many polls. They are counted, since a clock runs on while a busy machine stalls. */
  hasRested(polls: number): boolean {
    return this.#isCalm(polls * pollMs) && this.wire.polls - this.#stirred.polls >= polls;
  }

  /** Waits until the operator has done what it can for now. */
  async untilIdle(): Promise<void> {
    this.#stir();
    await this.until(() => (this.#isCalm(400) ? [] : ["there is no pause in the writes"]));
  }

  /** Waits until `obstacles` names none, and fails with the last that it named. */
  async until(obstacles: () => string[]): Promise<void> {
    for (const deadline = Date.now() + patienceMs; ; await delay(40)) {
      this.monitor.look();
      const crashes = this.operator.crashes.splice(0);
      if (crashes.length) throw new Error(`the operator crashed: ${crashes}`);
      const found = obstacles();
      if (found.length === 0) return;
      if (Date.now() > deadline) throw new Error(found.join("\n"));
    }
  }

  /** Waits until `obstacles` names none and then, for `polls` polls, nothing is written. */
  async settle(polls: number, obstacles: () => string[]): Promise<void> {
    this.#stir();
    await this.until(() => {
      if (this.hasRested(polls)) return obstacles();
      const last = this.wire.calls.findLast(({ facts }) => facts.isWrite)?.facts.name;
      return [`it does not come to rest; the operator's last write was ${last}`];
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.operator?.kill();
    this.#stopping.abort();
    this.#kubeProxy?.[Symbol.dispose]();
    await this.cluster.stop();
  }

  async #open(): Promise<void> {
    const { cluster } = this;
    const token = await cluster.controlPlane.serviceAccountToken({
      namespace: operatorNamespace,
      name: "operator",
    });
    this.#kubeProxy = await serveKube(this.wire, cluster.controlPlane, token);
    for (const key of ["tailscale/other-credentials", "tailscale/other-rotated", "shop/unused"])
      await cluster.create(secret(key, credentialsOf(this.#newClient(this.#other, "any"))));
    this.operator = new InProcessOperator(this.wire, this.serverFor("operator"));
    this.operator.start({ env: this.environmentOf("operator") });
    await this.settle(2, () => []);
    await this.monitor.start(this.#stopping.signal);
  }

  #newClient(tailnet: Tailnet, sender: string): Client {
    const client = tailnet.credentials.add();
    this.#control.senders.set(client.id, { wire: this.wire, sender });
    return client;
  }

  #isCalm(forMs: number): boolean {
    return Date.now() - this.#stirred.at >= forMs && !this.wire.hasWriteUnderWay;
  }

  #stir(): void {
    this.#stirred = { at: Date.now(), polls: this.wire.polls };
    this.monitor.look();
  }
}
