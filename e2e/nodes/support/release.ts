import { cpSync } from "node:fs";
import { join } from "node:path";
import type { AppRouter } from "@taildeck/api/router";
import { deployments, pods } from "@taildeck/reconcile/internal/kubernetes/resources";
import type { Pod } from "@taildeck/reconcile/kubernetes";
import { repositoryRoot } from "@taildeck/sandbox";
import { createTRPCClient, httpLink, type TRPCClient } from "@trpc/client";
import { merge } from "es-toolkit";
import { expect } from "vitest";
import { parse, stringify } from "yaml";
import { eventually } from "../../support/eventually.ts";
import { samplesIn } from "../../support/manual.ts";
import type { RealCluster } from "./cluster.ts";
import { tailscaleVersion } from "./programs.ts";

/** Taildeck's Helm release on real nodes. */
export class Release {
  /** The token that the manual makes for an administrator. */
  readonly token: string;
  /** The deployed console's API, as that administrator. It follows the console to a new Pod. */
  readonly api: TRPCClient<AppRouter>;
  readonly #cluster: RealCluster;

  /** Follows the manual. Its values get the tailnet's address, the proxies' version and then `values`. */
  static async install(cluster: RealCluster, values: object = {}): Promise<Release> {
    const { workspace, tailnet, tailnets } = cluster;
    for (const folder of ["deploy/chart", "examples"])
      cpSync(join(repositoryRoot, folder), workspace.path(folder), { recursive: true });
    const client = tailnet.credentials.add({});
    workspace.write("client_id", client.id);
    workspace.write("client_secret", client.secret);
    const documented = parse(samplesIn("install.md#3-install-the-chart", "yaml")[0] ?? "");
    const ours = { loginServer: tailnets.url, tailscaleVersion, ...values };
    workspace.write("values.yaml", stringify(merge(documented, ours)));

    await cluster.follow("install.md#3-install-the-chart");
    const token = (await cluster.follow("install.md#4-sign-in")).trim().split("\n").at(-1) ?? "";
    const release = new Release(cluster, token);
    await release.rolledOut();
    return release;
  }

  private constructor(cluster: RealCluster, token: string) {
    this.#cluster = cluster;
    this.token = token;
    const link = httpLink({
      url: "/api/trpc",
      headers: { authorization: `Bearer ${token}` },
      fetch: async (path, init) => {
        const [pod] = await this.podsOf("console");
        return fetch(`http://${pod?.status?.podIP}:3000${path}`, init);
      },
    });
    this.api = createTRPCClient<AppRouter>({ links: [link] });
  }

  podsOf(component: "operator" | "console"): Promise<Pod[]> {
    return this.#cluster.list(pods, "tailscale", `app.kubernetes.io/component=${component}`);
  }

  async rolledOut(): Promise<void> {
    for (const name of ["taildeck-operator", "taildeck-console"])
      await this.#cluster.kubectl(
        "rollout",
        "status",
        "--namespace=tailscale",
        "--timeout=240s",
        `deployment/${name}`,
      );
  }

  /** It has the methods of a sandbox's operator, so that a test can treat both alike. */
  readonly operator = { stop: () => this.#scaleOperator(0), start: () => this.#scaleOperator(2) };

  async #scaleOperator(replicas: number): Promise<void> {
    await this.#cluster.patch(deployments, "tailscale/taildeck-operator", { spec: { replicas } });
    await eventually(async () => expect(await this.podsOf("operator")).toHaveLength(replicas));
  }
}
