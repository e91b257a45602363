// These tests check the API as a server: who gets in, what it tells Prometheus, and how it fails.
// They share a cluster and a PostgreSQL server.
import { haService, proxyGroup, workload } from "../../support/builders.ts";
import { currentSuite } from "../../support/scope.ts";
import { useCluster } from "../../support/vitest.ts";
import { useApi } from "../support/api.ts";
import { usePostgres } from "../support/postgres.ts";
import { binding } from "../support/rbac.ts";

const suite = currentSuite();
export const cluster = await useCluster({ users: { nobody: [], alice: [], dana: ["platform"] } }, suite);
await cluster.addTailnet("staging");
await cluster.create(
  binding("taildeck-viewer", { kind: "Group", name: "platform" }),
  binding("taildeck-admin", { kind: "Group", name: "oidc:ops" }),
  binding("taildeck-viewer", "alice", "shop"),
  proxyGroup("edge", { replicas: 1 }),
  workload("shop/web"),
  haService("shop/web", "edge"),
  haService("bank/empty", "edge"),
);
export const postgres = await usePostgres(suite);
// Kubernetes takes up the bindings of each kind in order, so the last of each shows that all are honoured.
await cluster.untilAllowed("anyone", "--as-group=oidc:ops", "create", "proxyclasses");
await cluster.untilAllowed("alice", "--namespace=shop", "list", "services");

/** These tests restart the API and count its audit entries, so each file has an API and a database of its own. */
export async function useOwnApi() {
  return useApi(cluster, { DATABASE_URL: await postgres.addDatabase() });
}

export async function serviceAccountToken(name: string, ...flags: string[]): Promise<string> {
  await cluster.create({
    apiVersion: "v1",
    kind: "ServiceAccount",
    metadata: { namespace: "default", name },
  });
  return (await cluster.kubectl("create", "token", name, ...flags)).trim();
}
