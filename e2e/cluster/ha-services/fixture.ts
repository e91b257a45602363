// These tests put Services on ingress ProxyGroups. They share a cluster, two tailnets and three groups.
import { services } from "@taildeck/reconcile/kubernetes";
import { expect } from "vitest";
import { expectAtRest } from "../../support/at-rest.ts";
import { eventually } from "../../support/eventually.ts";
import { observe } from "../../support/operator.ts";
import { currentSuite } from "../../support/scope.ts";
import { useCluster } from "../../support/vitest.ts";

const suite = currentSuite();
export const cluster = await useCluster({ dualStack: true, operator: { OPERATOR_POLL_SECONDS: "1" } }, suite);
export const { tailnet } = cluster;
export const {
  advertisedBy,
  annotate,
  childrenOf,
  condition,
  event,
  ledger,
  publish,
  readyGroup,
  routesOf,
  serving,
} = observe(cluster);
export const { tailnet: staging } = await cluster.addTailnet("staging");
await Promise.all([
  readyGroup("edge"),
  readyGroup("edge-two"),
  readyGroup("edge-staging", { tailnet: "staging" }),
]);
suite.checkAtEnd("another look at each object writes nothing", () => expectAtRest(cluster));

export const invalid = (key, text) =>
  condition(services, key, "TailscaleIngressSvcValid", {
    status: "False",
    message: expect.stringContaining(text),
  });
export const writesTo = (name) =>
  tailnet.requests.filter(({ method, path }) => method !== "GET" && path.endsWith(`/${name}`));

export const leftGroup = (group, name) =>
  eventually(async () => {
    expect(await routesOf(group)).not.toHaveProperty([name]);
    expect((await advertisedBy(group)).flat()).not.toContain(name);
  });

export async function leftNothing(group, name) {
  await leftGroup(group, name);
  await eventually(async () =>
    expect([tailnet.services.get(name), (await ledger())[name.slice(4)]]).toEqual([undefined, undefined]),
  );
}
