import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chartDirectory, credentialsOf } from "@taildeck/sandbox";
import { chartSettings } from "../official/operator.ts";
import type { InteropCluster } from "../support/cluster.ts";

export const officialRelease = "tailscale-operator";

/** In place of Taildeck's chart: only what the sandbox needs to start. `clearScaffold` removes it. */
export const scaffold = async (): Promise<string> => `
apiVersion: v1
kind: List
items:
  - { apiVersion: v1, kind: Namespace, metadata: { name: tailscale } }
  - { apiVersion: v1, kind: ServiceAccount, metadata: { name: operator, namespace: tailscale } }
  - { apiVersion: v1, kind: ServiceAccount, metadata: { name: console, namespace: tailscale } }
`;

export async function clearScaffold(cluster: InteropCluster): Promise<void> {
  await cluster.kubectl(
    "delete",
    "--namespace=tailscale",
    "sa/operator",
    "sa/console",
    "secret/operator-oauth",
  );
}

/** None is a default of Taildeck's chart, so each has to be carried over. */
const settings = {
  ...chartSettings,
  PROXY_IMAGE: "mirror.example.com:5000/tailscale:v1.102.1",
  K8S_PROXY_IMAGE: "mirror.example.com:5000/k8s-proxy:v1.102.1",
  PROXY_FIREWALL_MODE: "iptables",
  PROXY_PRIORITY_CLASS_NAME: "system-cluster-critical",
};

/** Installs or upgrades the stand-in chart, and waits for the official operator to run. */
export async function releaseOfficial(
  { controlPlane, installation, tailnets }: InteropCluster,
  ...flags: string[]
): Promise<void> {
  const crds = join(chartDirectory, "files/crds");
  const rbac = readFileSync(join(import.meta.dirname, "../official/rbac.yaml"), "utf8");
  const values = {
    env: { ...settings, OPERATOR_LOGIN_SERVER: tailnets.url },
    oauth: credentialsOf(installation.client),
    manifests: [
      ...readdirSync(crds).map((file) => readFileSync(join(crds, file), "utf8")),
      rbac.replaceAll("official-operator", "operator"),
    ],
  };
  const chart = join(import.meta.dirname, "stand-in-chart");
  await controlPlane.helm(
    [
      "upgrade",
      "--install",
      officialRelease,
      chart,
      "--namespace=tailscale",
      "--values=-",
      "--wait",
      ...flags,
    ],
    JSON.stringify(values),
  );
}
