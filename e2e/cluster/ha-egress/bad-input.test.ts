import { proxyGroups } from "@taildeck/reconcile/crds";
import { services } from "@taildeck/reconcile/kubernetes";
import { range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { haEgress } from "../../support/egress.ts";
import {
  cluster,
  clusterIpServicesOf,
  condition,
  configured,
  egressGroup,
  event,
  leadsTo,
  leftOver,
  routed,
  routing,
  slicesOf,
} from "./fixture.ts";

describe.concurrent("bad input", () => {
  test("an invalid Service gets a condition and an Event, and nothing is made", async () => {
    await cluster.create(haEgress("bad/sctp", "egress", undefined, [{ port: 80, protocol: "SCTP" }]));
    const message = "invalid egress Service: spec.ports[0].protocol is SCTP; use TCP or UDP";
    const stored = await condition(services, "bad/sctp", "TailscaleEgressSvcValid", {
      reason: "EgressSvcInvalid",
      message,
    });
    await event(stored, "INVALIDSERVICE", message);
    expect([stored.metadata.finalizers, await leftOver("bad/sctp", "egress")]).toEqual([undefined, []]);
  });

  test("a Service waits for its group, and outlives it without getting stuck", async () => {
    await cluster.create(haEgress("bad/early", "brief"));
    const missing = () => condition(services, "bad/early", "TailscaleEgressSvcValid", { status: "Unknown" });
    await event(await missing(), "ProxyGroupNotFound", 'create ProxyGroup "brief" of type egress');
    await egressGroup("brief", { replicas: 1 });
    await routing("bad/early");
    await cluster.delete(proxyGroups, "brief");
    await missing();
    await leadsTo("bad/early");
    await cluster.delete(services, "bad/early");
    await cluster.gone(services, "bad/early");
    expect([await clusterIpServicesOf("bad/early"), await slicesOf("bad/early")]).toEqual([[], []]);
  });

  test("a full group says so, and takes the Service once ports are free", async () => {
    await egressGroup("full", { replicas: 1 });
    const ports = range(1_000).map((index) => ({ name: `p${index}`, port: 1 + index }));
    await routed("full/hog", "full", undefined, ports);
    await cluster.create(haEgress("full/late", "full"));
    await configured("full/late", {
      status: "False",
      message: expect.stringContaining("1000 ports already used"),
    });
    await cluster.delete(services, "full/hog");
    await routing("full/late");
  });
});
