import { expectAtRest } from "../../support/at-rest.ts";
import { ingress, proxyGroup, service, workload } from "../../support/builders.ts";
import { currentSuite } from "../../support/scope.ts";
import { useCluster } from "../../support/vitest.ts";
import { useApi } from "../support/api.ts";
import { briskPolling, diagnose } from "../support/health.ts";

const suite = currentSuite();
export const cluster = await useCluster(
  {
    operator: { OPERATOR_POLL_SECONDS: "1" },
    users: { stranger: [] },
  },
  suite,
);
export const { tailnet, node } = cluster;
export const api = await useApi(cluster, briskPolling, suite);
export const admin = api.as("admin");
export const { healthy, fails, verdict } = diagnose(api, "Ingress");

await cluster.create(proxyGroup("ingress"));
suite.checkAtEnd("another look at each object writes nothing", () => expectAtRest(cluster));

export const domain = (host) => `${host}.${tailnet.dnsSuffix}`;
export const hopsOf = ({ path }) => path.map(({ kind, status }) => `${kind} ${status}`);
export const overviewFor = (who) => api.as(who).overview.get.query({});

/** Creates an Ingress whose host is its name, with a ready backend. */
export const createIngress = (key, options = {}) =>
  cluster.create(workload(key), service(key), ingress(key, { host: key.split("/")[1], ...options }));
