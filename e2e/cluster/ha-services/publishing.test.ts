import {
  configMaps,
  deployments,
  endpointSlices,
  services,
} from "@taildeck/reconcile/internal/kubernetes/resources";
import { describe, expect, test } from "vitest";
import { groupKey, haService, proxyGroup, service, workload } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import {
  advertisedBy,
  annotate,
  childrenOf,
  cluster,
  condition,
  event,
  publish,
  readyGroup,
  routesOf,
  serving,
  tailnet,
  writesTo,
} from "./fixture.ts";

describe.concurrent("publishing", () => {
  test("a Service becomes a Tailscale Service that every replica routes and advertises", async () => {
    const web = await publish("shop/web", "edge");
    const published = tailnet.services.get("svc:shop-web");
    expect(published).toMatchObject({
      ports: ["do-not-validate"],
      tags: ["tag:k8s"],
      comment: "This Tailscale Service is managed by the Tailscale Kubernetes Operator, do not modify",
      annotations: {
        "tailscale.com/owner-references": `{"ownerRefs":[{"operatorID":"${cluster.installation.operatorId}"}]}`,
      },
    });
    expect((await routesOf("edge"))["svc:shop-web"]).toEqual({
      IPv4Mapping: { TailscaleServiceIP: published.addrs[0], ClusterIP: web.spec.clusterIP },
    });
    expect(
      tailnet
        .hostsOf("svc:shop-web")
        .map(({ hostname }) => hostname)
        .sort(),
    ).toEqual(["edge-0", "edge-1"]);
    expect(web.metadata.finalizers).toEqual(["tailscale.com/service-pg-finalizer"]);
    expect(web.status.loadBalancer.ingress).toMatchObject([
      { hostname: `shop-web.${tailnet.dnsSuffix}`, ip: published.addrs[0] },
    ]);
    expect([await childrenOf("shop/web"), writesTo("svc:shop-web").length]).toEqual([[], 1]);
  });

  test("a dual-stack Service gets a mapping and an address for each family", async () => {
    const both = await publish("shop/both", "edge", { spec: { ipFamilyPolicy: "RequireDualStack" } });
    const { addrs } = tailnet.services.get("svc:shop-both");
    expect((await routesOf("edge"))["svc:shop-both"].IPv6Mapping).toEqual({
      TailscaleServiceIP: addrs[1],
      ClusterIP: both.spec.clusterIPs[1],
    });
    expect(both.status.loadBalancer.ingress.map(({ ip }) => ip)).toEqual(addrs);
  });

  test("the expose annotation works too, and an edit of the tags keeps the address", async () => {
    tailnet.allowTags("tag:a", "tag:b");
    await cluster.create(
      workload("shop/plain"),
      service("shop/plain", { annotations: { [groupKey]: "edge", "tailscale.com/expose": "true" } }),
    );
    expect((await serving("shop/plain")).status.loadBalancer).toEqual({});
    const { addrs } = tailnet.services.get("svc:shop-plain");
    await annotate("shop/plain", { "tailscale.com/tags": "tag:a, tag:b" });
    await eventually(() =>
      expect(tailnet.services.get("svc:shop-plain")).toMatchObject({ addrs, tags: ["tag:a", "tag:b"] }),
    );
  });

  test("without a ready backend it is withdrawn, and it returns with one", async () => {
    await publish("shop/flaky", "edge");
    await cluster.patch(deployments, "shop/flaky", { spec: { replicas: 0 } });
    const down = await condition(services, "shop/flaky", "TailscaleIngressSvcConfigured", {
      status: "False",
      reason: "IngressSvcNoBackendsConfigured",
      message: "0/2 proxy backends ready and advertising",
    });
    expect([down.status.loadBalancer, tailnet.hostsOf("svc:shop-flaky")]).toEqual([{}, []]);
    await cluster.patch(deployments, "shop/flaky", { spec: { replicas: 1 } });
    await serving("shop/flaky");
  });

  test("a replica advertises only once its rules are in place, in the order of arrival, and a dead one does not count", async () => {
    await readyGroup("lag");
    await publish("lag/z", "lag");
    cluster.node.freeze("tailscale/lag-1", "routes");
    await cluster.create(workload("lag/a"), haService("lag/a", "lag"));
    await serving("lag/a", "1/2 proxy backends ready and advertising");
    expect(await advertisedBy("lag")).toEqual([["svc:lag-z", "svc:lag-a"], ["svc:lag-z"]]);
    cluster.node.crash("tailscale/lag-0");
    await serving("lag/z", "1/2 proxy backends ready and advertising");
  });

  test("a Service that comes before its group waits, says so, and is then published", async () => {
    const [, early] = await cluster.create(workload("shop/early"), haService("shop/early", "later"));
    await event(early, "ProxyGroupNotFound", 'create ProxyGroup "later"');
    cluster.node.crash("tailscale/later-0");
    await cluster.create(proxyGroup("later"));
    await condition(services, "shop/early", "TailscaleServicePublished", { reason: "ProxyGroupNotReady" });
    cluster.node.recover("tailscale/later-0");
    await serving("shop/early");
  });

  test("a Tailscale Service deleted in the admin console comes back at its address", async () => {
    await publish("shop/phoenix", "edge");
    const [address] = tailnet.services.get("svc:shop-phoenix").addrs;
    tailnet.deleteService("svc:shop-phoenix");
    await eventually(() => expect(tailnet.services.get("svc:shop-phoenix").addrs[0]).toBe(address));
  });

  test("tags and ports edited in the admin console are put back", async () => {
    await publish("shop/meddled", "edge");
    const published = structuredClone(tailnet.services.get("svc:shop-meddled"));
    for (const edit of [{ tags: ["tag:other"] }, { ports: ["tcp:22"] }]) {
      tailnet.addService({ ...published, ...edit });
      await eventually(() => expect(tailnet.services.get("svc:shop-meddled")).toEqual(published));
    }
  });

  test("a Service in the operator's own namespace is advertised once its endpoint turns ready", async () => {
    const slice = {
      apiVersion: "discovery.k8s.io/v1",
      kind: "EndpointSlice",
      metadata: {
        namespace: "tailscale",
        name: "neighbour",
        labels: { "kubernetes.io/service-name": "neighbour" },
      },
      addressType: "IPv4",
    };
    const endpoints = (ready) => ({ endpoints: [{ addresses: ["10.200.0.1"], conditions: { ready } }] });
    await readyGroup("calm", { replicas: 1 });
    await cluster.create(
      { ...slice, ...endpoints(true) },
      haService("tailscale/neighbour", "calm", { spec: { selector: undefined } }),
    );
    for (const ready of [true, false, true]) {
      await cluster.patch(endpointSlices, "tailscale/neighbour", endpoints(ready));
      await eventually(() => expect(tailnet.hostsOf("svc:tailscale-neighbour")).toHaveLength(ready ? 1 : 0));
    }
  });

  test("a deleted ConfigMap comes back whole", async () => {
    await readyGroup("amnesia");
    await publish("shop/memory", "amnesia");
    const routes = await routesOf("amnesia");
    await cluster.delete(configMaps, "tailscale/amnesia-ingress-config");
    await eventually(async () => expect(await routesOf("amnesia")).toEqual(routes));
  });
});
