import { proxyGroups } from "@taildeck/reconcile/crds";
import { conditionOf, services } from "@taildeck/reconcile/kubernetes";
import { describe, expect, test } from "vitest";
import { egressService, proxyGroup, service, workload } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import {
  aliasOf,
  annotate,
  childrenOf,
  cluster,
  clusterIpServiceOf,
  condition,
  configured,
  entriesOf,
  leadsTo,
  leftOver,
  node,
  onGroup,
  readyGroup,
  routed,
  routing,
  serving,
  statefulSetOf,
  tailnet,
} from "./fixture.ts";

describe.concurrent("changes of mode", () => {
  test("a move to another group keeps the address, and the old group serves until the new one does", async () => {
    const clusterIpService = await routed("move/db", "egress");
    await cluster.create(proxyGroup("next", { type: "egress", replicas: 0 }));
    await annotate("move/db", onGroup("next"));
    await configured("move/db", { message: 'waiting for a replica of ProxyGroup "next" to run' });

    node.freeze("tailscale/next-0", "routes");
    await cluster.patch(proxyGroups, "next", { spec: { replicas: 1 } });
    await routing("move/db", "RoutingPreviousConfig");
    await leadsTo("move/db", "egress-0", "egress-1");
    expect(await entriesOf("egress")).toHaveProperty("move-db");

    node.thaw("tailscale/next-0");
    await leadsTo("move/db", "next-0");
    await eventually(async () => expect(await entriesOf("egress")).not.toHaveProperty("move-db"));
    expect((await clusterIpServiceOf("move/db")).spec.clusterIPs).toEqual(clusterIpService.spec.clusterIPs);
  });

  test("standalone, to a group, back, and to nothing: each mode takes its things along", async () => {
    const key = "modes/db";
    await cluster.create(egressService(key, { "tailscale.com/tailnet-ip": "100.64.0.9" }));
    await condition(services, key, "TailscaleProxyRunning");

    await annotate(key, onGroup("egress"));
    const onGroupNow = await routing(key);
    expect(await childrenOf(key)).toEqual([`Service ${(await clusterIpServiceOf(key)).metadata.name}`]);
    expect([onGroupNow.metadata.finalizers, conditionOf(onGroupNow, "TailscaleProxyReady")]).toEqual([
      ["tailscale.com/finalizer"],
      undefined,
    ]);
    expect(() => tailnet.deviceNamed("modes-db")).toThrow();

    await annotate(key, onGroup(null));
    const standalone = await condition(services, key, "TailscaleProxyRunning");
    expect(standalone.spec.externalName).toBe(aliasOf(await statefulSetOf(key)));
    expect([standalone.metadata.finalizers, await leftOver(key, "egress")]).toEqual([
      ["tailscale.com/finalizer"],
      [],
    ]);

    await annotate(key, onGroup("egress"));
    await routing(key);
    await annotate(key, { "tailscale.com/tailnet-ip": null });
    await eventually(async () => {
      const { metadata, spec, status } = await cluster.get(services, key);
      expect([metadata.finalizers, spec.externalName, status.conditions]).toEqual([
        undefined,
        "placeholder",
        undefined,
      ]);
    });
    expect([await childrenOf(key), await leftOver(key, "egress")]).toEqual([[], []]);
  });

  test("a ClusterIP Service that a standalone proxy made an alias of gets its type back in the end", async () => {
    const key = "typed/db";
    await cluster.create(service(key, { annotations: { "tailscale.com/tailnet-ip": "100.64.0.9" } }));
    await condition(services, key, "TailscaleProxyRunning");
    await annotate(key, onGroup("egress"));
    await routing(key);
    await annotate(key, { ...onGroup(null), "tailscale.com/tailnet-ip": null });
    await eventually(async () =>
      expect((await cluster.get(services, key)).spec).toMatchObject({
        type: "ClusterIP",
        selector: { app: "db" },
      }),
    );
  });

  test("egress becomes an HA Service on an ingress group, and egress again", async () => {
    const key = "turn/db";
    await Promise.all([readyGroup("ingress"), routed(key, "egress"), cluster.create(workload(key))]);
    const ingress = {
      ...onGroup("ingress"),
      "tailscale.com/expose": "true",
      "tailscale.com/tailnet-ip": null,
    };
    await cluster.patch(services, key, {
      metadata: { annotations: ingress },
      spec: { type: "ClusterIP", externalName: null, selector: { app: "db" } },
    });
    expect((await serving(key)).metadata.finalizers).toEqual(["tailscale.com/service-pg-finalizer"]);
    expect(await leftOver(key, "egress")).toEqual([]);

    const egress = {
      ...onGroup("egress"),
      "tailscale.com/expose": null,
      "tailscale.com/tailnet-ip": "100.64.0.9",
    };
    await cluster.patch(services, key, {
      metadata: { annotations: egress },
      spec: { type: "ExternalName", externalName: "placeholder", selector: null },
    });
    expect((await routing(key)).metadata.finalizers).toEqual(["tailscale.com/finalizer"]);
    expect(tailnet.services.has("svc:turn-db")).toBe(false);
  });

  test("a Service whose finalizer was removed by force is cleaned up all the same", async () => {
    await routed("forced/db", "egress");
    await annotate("forced/db", { "tailscale.com/tailnet-ip": "invalid" });
    await condition(services, "forced/db", "TailscaleEgressSvcValid", { status: "False" });
    await cluster.patch(services, "forced/db", { metadata: { finalizers: null } });
    await cluster.delete(services, "forced/db");
    await eventually(async () => expect(await leftOver("forced/db", "egress")).toEqual([]));
  });
});
