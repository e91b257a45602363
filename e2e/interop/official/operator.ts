import { join } from "node:path";
import { type Environment, operatorNamespace, type Program } from "@taildeck/sandbox";
import { pick } from "es-toolkit";
import type { InteropCluster } from "../support/cluster.ts";
import { startInCluster } from "../support/in-cluster.ts";

export const officialHostname = "tailscale-operator";

/** What the official chart sets, and a takeover has to carry over. Both operators get these. */
export const chartSettings = {
  PROXY_IMAGE: "tailscale/tailscale:v1.102.3",
  PROXY_FIREWALL_MODE: "auto",
  PROXY_TAGS: "tag:k8s",
};

/** Tailscale's own operator, run against a sandbox. It listens on port 8080, so only one can run at a time. */
export class OfficialOperator {
  readonly #cluster: InteropCluster;
  #program: Program | undefined;

  static async install(cluster: InteropCluster): Promise<OfficialOperator> {
    await cluster.kubectl("apply", `--filename=${join(import.meta.dirname, "rbac.yaml")}`);
    return new OfficialOperator(cluster);
  }

  private constructor(cluster: InteropCluster) {
    this.#cluster = cluster;
  }

  /** Its operator ID, as the tailnet knows it. */
  get id(): string {
    return this.#cluster.tailnet.deviceNamed(officialHostname).nodeId;
  }

  get program(): Program | undefined {
    return this.#program;
  }

  /** The environment that its Deployment would give it. */
  environment(settings: Environment = {}): Environment {
    const shared = ["OPERATOR_NAMESPACE", "OPERATOR_LOGIN_SERVER", "CLIENT_ID_FILE", "CLIENT_SECRET_FILE"];
    return {
      ...pick(this.#cluster.consoleEnv, shared),
      OPERATOR_SECRET: "operator",
      ...chartSettings,
      ...settings,
    };
  }

  /** Resolves once it has logged in and its controllers run. */
  async start(settings: Environment = {}): Promise<void> {
    this.#program = await startInCluster(this.#cluster, {
      name: "official-operator",
      command: "k8s-operator",
      env: this.environment(settings),
      serviceAccount: { namespace: operatorNamespace, name: "official-operator" },
      isReady: ({ logs }) => logs.includes("Starting workers"),
    });
  }

  async stop(): Promise<void> {
    await this.#program?.stop();
  }
}
