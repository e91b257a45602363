import { expect } from "vitest";
import { ingress, proxyGroup, service, workload } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { useCluster } from "../../support/vitest.ts";
import { useApi } from "../support/api.ts";
import { briskPolling, diagnose } from "../support/health.ts";

export const cluster = await useCluster({
  operator: { OPERATOR_POLL_SECONDS: "1" },
  users: { stranger: [] },
});
export const { tailnet, node } = cluster;
export const api = await useApi(cluster, briskPolling);
export const admin = api.as("admin");
export const { healthy, fails, verdict } = diagnose(api, "Ingress");

await cluster.create(proxyGroup("ingress"));

export const domain = (host) => `${host}.${tailnet.dnsSuffix}`;
export const hopsOf = ({ path }) => path.map(({ kind, status }) => `${kind} ${status}`);
/** Makes a function that waits for an object's verdict, such as "Down/ReplicaGone", and returns its detail. */
export const judge =
  (detailOf) =>
  (key, expected, rest = {}) =>
    eventually(async () => {
      const detail = await detailOf(key);
      expect(`${detail.health.status}/${detail.health.reason}`, detail.health.message).toBe(expected);
      expect(detail).toMatchObject(rest);
      return detail;
    });
export const overviewFor = (who) => api.as(who).overview.get.query({});

/** An Ingress whose host is its name, with a ready backend. */
export const createIngress = (key, options = {}) =>
  cluster.create(workload(key), service(key), ingress(key, { host: key.split("/")[1], ...options }));
