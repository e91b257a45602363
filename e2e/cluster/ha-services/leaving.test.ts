import { proxyGroups } from "@taildeck/reconcile/crds";
import { conditionOf, services } from "@taildeck/reconcile/kubernetes";
import { describe, expect, test } from "vitest";
import { groupKey, hostnameKey, withHostname } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import {
  advertisedBy,
  annotate,
  childrenOf,
  cluster,
  condition,
  leftGroup,
  leftNothing,
  publish,
  readyGroup,
  routesOf,
  serving,
  staging,
  tailnet,
  writesTo,
} from "./fixture.ts";

describe.concurrent("leaving", () => {
  test("deletion withdraws the name before it deletes it, and leaves nothing", async () => {
    await publish("old/gone", "edge");
    const mend = tailnet.fail({ route: "deleteService", pathIncludes: "svc:old-gone" });
    await cluster.delete(services, "old/gone");
    await condition(services, "old/gone", "TailscaleServicePublished", {
      status: "False",
      message: expect.stringContaining("(500)"),
    });
    await leftGroup("edge", "svc:old-gone");
    mend();
    await cluster.gone(services, "old/gone");
    await leftNothing("edge", "svc:old-gone");
  });

  test("a rename leaves nothing under the old name", async () => {
    await publish("old/rename", "edge", withHostname("before"));
    await annotate("old/rename", { [hostnameKey]: "after" });
    await leftNothing("edge", "svc:before");
    await eventually(async () =>
      expect((await serving("old/rename")).status.loadBalancer.ingress[0].hostname).toBe(
        `after.${tailnet.dnsSuffix}`,
      ),
    );
  });

  test("a move keeps the address, and the old group serves until the new one does", async () => {
    await readyGroup("dest");
    await publish("old/move", "edge-two");
    for (const pod of ["tailscale/dest-0", "tailscale/dest-1"]) cluster.node.freeze(pod, "routes");
    await annotate("old/move", { [groupKey]: "dest" });
    await eventually(async () => expect(await routesOf("dest")).toHaveProperty(["svc:old-move"]));
    expect((await advertisedBy("edge-two"))[0]).toContain("svc:old-move");
    for (const pod of ["tailscale/dest-0", "tailscale/dest-1"]) cluster.node.thaw(pod);
    await leftGroup("edge-two", "svc:old-move");
    await eventually(() =>
      expect(
        tailnet
          .hostsOf("svc:old-move")
          .map(({ hostname }) => hostname)
          .sort(),
      ).toEqual(["dest-0", "dest-1"]),
    );
    expect(writesTo("svc:old-move")).toHaveLength(1);
  });

  test("a move to another tailnet leaves nothing on the first", async () => {
    await publish("old/emigrant", "edge");
    await annotate("old/emigrant", { [groupKey]: "edge-staging" });
    await leftNothing("edge", "svc:old-emigrant");
    await eventually(() => expect(staging.hostsOf("svc:old-emigrant")).toHaveLength(2));
  });

  test("even if it gets the same addresses there", async () => {
    await publish("old/double", "edge");
    const name = "svc:old-double";
    staging.services.set(name, structuredClone(tailnet.services.get(name)));
    await annotate("old/double", { [groupKey]: "edge-staging" });
    await leftNothing("edge", name);
    await eventually(() => expect(staging.hostsOf(name)).toHaveLength(2));
  });

  test("it cleans up after its group and its annotations are gone", async () => {
    await readyGroup("doomed");
    await Promise.all([publish("old/bereft", "doomed"), publish("old/bystander", "edge")]);
    await cluster.delete(proxyGroups, "doomed");
    await cluster.gone(proxyGroups, "doomed");
    await condition(services, "old/bereft", "TailscaleIngressSvcConfigured", { status: "False" });
    expect(tailnet.services.has("svc:old-bereft")).toBe(true);
    await cluster.patch(services, "old/bereft", {
      metadata: { annotations: { [hostnameKey]: "old-bystander" } },
      spec: { type: "ClusterIP", loadBalancerClass: null },
    });
    await eventually(async () =>
      expect((await cluster.get(services, "old/bereft")).metadata.finalizers).toBeUndefined(),
    );
    expect(tailnet.services.has("svc:old-bereft")).toBe(false);
    expect(tailnet.services.has("svc:old-bystander")).toBe(true);
  });

  test("it cleans up for a Service whose finalizer was torn off", async () => {
    await publish("old/torn", "edge");
    await cluster.patch(services, "old/torn", {
      metadata: { finalizers: null, annotations: { "tailscale.com/tags": "" } },
    });
    await cluster.delete(services, "old/torn");
    await leftNothing("edge", "svc:old-torn");
  });

  test("between a group and a standalone proxy, each way, the name stays and the old mode goes", async () => {
    await publish("old/switch", "edge");
    await annotate("old/switch", { [groupKey]: null });
    const alone = await condition(services, "old/switch", "TailscaleProxyRunning");
    await leftNothing("edge", "svc:old-switch");
    expect(alone.status.loadBalancer.ingress[0].hostname).toBe(`old-switch.${tailnet.dnsSuffix}`);
    expect(alone.status.conditions.map(({ type }) => type).sort()).toEqual([
      "TailscaleProxyReady",
      "TailscaleProxyRunning",
    ]);

    await annotate("old/switch", { [groupKey]: "edge" });
    const back = await serving("old/switch");
    expect([
      await childrenOf("old/switch"),
      back.metadata.finalizers,
      conditionOf(back, "TailscaleProxyReady"),
    ]).toEqual([[], ["tailscale.com/service-pg-finalizer"], undefined]);
  });
});

test("a Service that loses its group annotation can be deleted, even if the operator saw neither step", async () => {
  await Promise.all([publish("old/watched", "edge"), publish("old/unwatched", "edge")]);
  await annotate("old/watched", { [groupKey]: null });
  await condition(services, "old/watched", "TailscaleProxyRunning");
  await cluster.delete(services, "old/watched");
  await cluster.gone(services, "old/watched");

  await cluster.withoutOperator(async () => {
    await annotate("old/unwatched", { [groupKey]: null });
    await cluster.delete(services, "old/unwatched");
  });
  await cluster.gone(services, "old/unwatched");
  for (const name of ["watched", "unwatched"]) {
    await leftNothing("edge", `svc:old-${name}`);
    expect(await childrenOf(`old/${name}`)).toEqual([]);
  }
});
