// These tests put Services on egress ProxyGroups. They share a cluster and its group `egress`.
import { services } from "@taildeck/reconcile/kubernetes";
import { expect } from "vitest";
import { writesAfterRestart } from "../../support/at-rest.ts";
import { groupKey } from "../../support/builders.ts";
import { haEgress, observeEgress } from "../../support/egress.ts";
import { observe } from "../../support/operator.ts";
import { currentSuite } from "../../support/scope.ts";
import { useCluster } from "../../support/vitest.ts";

const suite = currentSuite();
export const cluster = await useCluster(
  { dualStack: "ipv6-first", operator: { OPERATOR_POLL_SECONDS: "1" } },
  suite,
);
export const { annotate, childrenOf, condition, event, podUidsOf, readyGroup, serving, statefulSetOf } =
  observe(cluster);
export const { entriesOf, leadsTo, leftOver, clusterIpServiceOf, clusterIpServicesOf, routing, slicesOf } =
  observeEgress(cluster);
export const { node, tailnet } = cluster;

export const egressGroup = (name, spec = {}) => readyGroup(name, { type: "egress", ...spec });
export const configured = (key, expected) =>
  condition(services, key, "TailscaleEgressSvcConfigured", expected);
export const onGroup = (name) => ({ [groupKey]: name });
export const aliasOf = ({ metadata }) => `${metadata.name}.tailscale.svc.cluster.local`;

/** Creates an egress Service, waits until it routes, and returns its ClusterIP Service. */
export async function routed(...args) {
  await cluster.create(haEgress(...args));
  await routing(args[0]);
  return clusterIpServiceOf(args[0]);
}

await egressGroup("egress");

suite.checkAtEnd("a restart of the operator writes nothing", async () =>
  expect(await writesAfterRestart(cluster)).toEqual({ kube: [], tailnet: [] }),
);
