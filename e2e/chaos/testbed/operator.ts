import { KubeConfig } from "@kubernetes/client-node";
import { messageOf } from "@taildeck/kube";
import { loopback } from "@taildeck/sandbox";
import { pino } from "pino";
import { readConfig } from "../../../apps/operator/src/config/config.ts";
import { runOperator } from "../../../apps/operator/src/operator.ts";
import type { Wire } from "../proxy/wire.ts";

export const pollMs = 250;

export function kubeConfigFor(server: string): KubeConfig {
  const config = new KubeConfig();
  // client-node refuses plain HTTP without this.
  config.loadFromClusterAndUser({ name: "proxy", server, skipTLSVerify: true }, { name: "operator" });
  return config;
}

/** The operator inside this process, which spares each restart two seconds of CPU. Every run starts with empty memory. */
export class InProcessOperator {
  /** What it has logged, over all its runs. */
  readonly log: string[] = [];
  /** Why runs ended that nobody stopped. */
  readonly crashes: string[] = [];

  readonly #wire: Wire;
  readonly #server: string;
  #run: { stopping: AbortController; ended: Promise<void> } | undefined;
  #env: Record<string, string> = {};

  constructor(wire: Wire, server: string) {
    this.#wire = wire;
    this.#server = server;
  }

  /** Does not wait for it, so that a fault can hit its start. */
  start({ env = this.#env, deadlineMs }: { env?: Record<string, string>; deadlineMs?: number } = {}): void {
    if (this.#run) throw new Error("the operator is running already");
    this.#env = env;
    const stopping = new AbortController();
    const config = { ...readConfig({ ...env, OPERATOR_LISTEN: `${loopback}:0` }), pollMs };
    const log = pino({ base: undefined }, { write: (line) => this.log.push(line.trim()) });
    const ended = runOperator(config, stopping.signal, {
      log,
      deadlineMs,
      kubeConfig: kubeConfigFor(this.#server),
    });
    this.#run = { stopping, ended: ended.catch((error) => void this.crashes.push(messageOf(error))) };
  }

  /** As SIGTERM. */
  async stop(): Promise<void> {
    this.#run?.stopping.abort();
    await this.#run?.ended;
    this.#run = undefined;
  }

  /** As SIGKILL, seen from outside: from this instant nothing that the run sends arrives, and nothing reaches it. */
  async kill(): Promise<void> {
    const reconnect = this.#wire.cut();
    await this.stop();
    reconnect();
    this.log.push("(killed)");
  }
}
