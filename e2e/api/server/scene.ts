import { haService, proxyGroup, workload } from "../../support/builders.ts";
import { useCluster } from "../../support/vitest.ts";
import { useApi } from "../support/api.ts";
import { usePostgres } from "../support/postgres.ts";
import { binding } from "../support/rbac.ts";

export const cluster = await useCluster({ users: { nobody: [], alice: [], dana: ["platform"] } });
await cluster.addTailnet("staging");
// Kubernetes takes a moment to honour a binding, and the API remembers a refusal, so these come first.
await cluster.create(
  binding("taildeck-viewer", { kind: "Group", name: "platform" }),
  binding("taildeck-admin", { kind: "Group", name: "oidc:ops" }),
  binding("taildeck-viewer", "alice", "shop"),
  proxyGroup("edge", { replicas: 1 }),
  workload("shop/web"),
  haService("shop/web", "edge"),
  haService("bank/empty", "edge"),
);
export const postgres = await usePostgres();
export const api = await useApi(cluster, { DATABASE_URL: await postgres.addDatabase() });

export const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

export async function serviceAccountToken(name: string, ...flags: string[]): Promise<string> {
  await cluster.create({
    apiVersion: "v1",
    kind: "ServiceAccount",
    metadata: { namespace: "default", name },
  });
  return (await cluster.kubectl("create", "token", name, ...flags)).trim();
}
