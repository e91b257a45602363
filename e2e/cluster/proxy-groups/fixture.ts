// These tests run ProxyGroups of each type, and the Tailnets that they join. They share a cluster.
import { proxyGroups } from "@taildeck/reconcile/crds";
import { expect } from "vitest";
import { expectAtRest } from "../../support/at-rest.ts";
import { observe } from "../../support/operator.ts";
import { currentSuite } from "../../support/scope.ts";
import { useCluster } from "../../support/vitest.ts";

const suite = currentSuite();
const settings = { OPERATOR_POLL_SECONDS: "1", PROXY_FIREWALL_MODE: "auto" };
export const cluster = await useCluster({ operator: settings }, suite);
suite.checkAtEnd("another look at each object writes nothing", () => expectAtRest(cluster));
export const { childrenOf, condition, configOf, event, ledger, podUidsOf, readyGroup, statefulSetOf } =
  observe(cluster);

export const devicesOf = (prefix, tailnet = cluster.tailnet) =>
  [...tailnet.devices.values()]
    .map(({ hostname }) => hostname)
    .filter((hostname) => hostname.startsWith(`${prefix}-`))
    .sort();
export const notReady = (name, reason, text) =>
  condition(proxyGroups, name, "ProxyGroupReady", {
    status: "False",
    reason,
    message: expect.stringContaining(text),
  });
