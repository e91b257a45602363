import { expect } from "vitest";
import { haService, proxyClass, proxyGroup, workload } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { observe } from "../../support/operator.ts";
import { useCluster } from "../../support/vitest.ts";
import { useApi } from "../support/api.ts";
import { briskPolling, diagnose } from "../support/health.ts";

export const operatorEnv = { OPERATOR_POLL_SECONDS: "1" };
export const cluster = await useCluster({ operator: operatorEnv });
export const { tailnet, node } = cluster;
export const api = await useApi(cluster, briskPolling);
export const { annotate, condition, configOf, event, podUidsOf, statefulSetOf } = observe(cluster);
export const { verdict, healthy, fails } = diagnose(api);

await cluster.create(proxyGroup("edge"));

export async function publish(key: string, group = "edge", options = {}) {
  await cluster.create(workload(key), haService(key, group, options));
  return healthy(key);
}

export const reported = (path: string, health: object) =>
  eventually(async () => expect((await api.rest("admin", "GET", path)).body.health).toMatchObject(health));
export const containing = (text: string) => expect.stringContaining(text);

export const hostname = (name: string) => ({ annotations: { "tailscale.com/hostname": name } });
export const withPod = (name: string, pod: object) => proxyClass(name, { statefulSet: { pod } });
