import { proxyGroups } from "@taildeck/reconcile/crds";
import { nodes, services } from "@taildeck/reconcile/kubernetes";
import { describe, expect, test } from "vitest";
import { proxyClass, proxyGroup, service } from "../../support/builders.ts";
import { refuseUpdates } from "../../support/conflicts.ts";
import { eventually } from "../../support/eventually.ts";
import { envOf } from "../../support/operator.ts";
import {
  cluster,
  condition,
  configOf,
  edit,
  expectProxy,
  failing,
  readyGroup,
  statefulSetOf,
} from "./fixture.ts";

describe.concurrent("static endpoints", () => {
  const onPorts = (port, endPort, selector) => ({
    staticEndpoints: { nodePort: { ports: [{ port, endPort }], selector } },
  });
  const expectEndpoints = (group, expected) =>
    eventually(async () => {
      const { status } = await cluster.get(proxyGroups, group);
      expect(status.devices.map(({ staticEndpoints }) => staticEndpoints)).toEqual(expected);
    });

  test("the static endpoints sample gets ports, and gives them up with a replica and with the class", async () => {
    await cluster.applyExample("static-endpoints.yaml");
    await expectEndpoints("direct", [["203.0.113.1:31670"], ["203.0.113.1:31671"]]);
    const port = Number(Object.fromEntries(envOf(await statefulSetOf("direct"))).PORT);
    expect((await cluster.get(services, "tailscale/direct-1-nodeport")).spec).toMatchObject({
      selector: { "statefulset.kubernetes.io/pod-name": "direct-1" },
      ports: [{ protocol: "UDP", port, targetPort: port, nodePort: 31671 }],
    });
    await cluster.patch(proxyGroups, "direct", { spec: { replicas: 1 } });
    await cluster.gone(services, "tailscale/direct-1-nodeport");
    await cluster.patch(proxyGroups, "direct", { spec: { proxyClass: null } });
    await cluster.gone(services, "tailscale/direct-0-nodeport");
    await expectEndpoints("direct", [undefined]);
    await expectProxy("direct", (proxy) =>
      expect(Object.fromEntries(envOf(proxy))).not.toHaveProperty("PORT"),
    );
  });

  test("groups share a range with each other and with strangers, and run while they wait for a port", async () => {
    const stranger = service("app/stranger", {
      spec: { type: "NodePort", ports: [{ port: 80, nodePort: 31700 }] },
    });
    await cluster.create(stranger, proxyClass("scarce", onPorts(31700, 31702)));
    const group = (name) => proxyGroup(name, { proxyClass: "scarce", replicas: 1 });
    await Promise.all(["left", "right"].map((name) => readyGroup(name, group(name).spec)));
    expect(await cluster.eventsOf(group("left"))).toEqual([]);
    expect(await cluster.eventsOf(group("right"))).toEqual([]);

    await cluster.create(group("last"));
    await failing("last", "not enough available ports to allocate all replicas (needed 1, got 0)");
    await condition(proxyGroups, "last", "ProxyGroupAvailable");
    await cluster.delete(services, "app/stranger");
    await expectEndpoints("last", [["203.0.113.1:31700"]]);
    await cluster.delete(proxyGroups, "last");
    await cluster.gone(services, "tailscale/last-0-nodeport");
  });

  test("when only some Services can move to a new range, each replica advertises the port that it has", async () => {
    await cluster.create(proxyClass("split", onPorts(31720, 31721)));
    await readyGroup("split", { proxyClass: "split" });
    const lift = await refuseUpdates(cluster, services, "tailscale/split-1-nodeport", { status: 403 });
    await edit("split", onPorts(31730, 31731));
    await failing("split", "simulated refusal");
    await expectEndpoints("split", [["203.0.113.1:31730"], ["203.0.113.1:31721"]]);
    lift();
    await expectEndpoints("split", [["203.0.113.1:31730"], ["203.0.113.1:31731"]]);
  });

  test("endpoints follow nodes and ranges without a restart, on the port that the Services already had", async () => {
    const labels = {
      "tailscale.com/managed": "true",
      "tailscale.com/parent-resource": "heir",
      "tailscale.com/parent-resource-type": "proxygroup",
    };
    const ports = [{ name: "static-endpoint-port", protocol: "UDP", port: 4242, nodePort: 31715 }];
    await cluster.create(
      service("tailscale/heir-0-nodeport", { labels, spec: { type: "NodePort", ports } }),
      proxyClass("heir", onPorts(31710, 31715, { pool: "edge" })),
      proxyGroup("heir", { proxyClass: "heir", replicas: 1 }),
    );
    await failing("heir", "failed to match nodes");
    const addresses = (address) => ({ addresses: [{ type: "ExternalIP", address }] });
    await cluster.kube.create(nodes, {
      metadata: { name: "edge", labels: { pool: "edge" } },
      status: addresses("2001:db8::1"),
    });
    await expectEndpoints("heir", [["[2001:db8::1]:31715"]]);
    await cluster.kube.patch(
      nodes,
      { name: "edge" },
      { status: addresses("192.0.2.9") },
      { subresource: "status" },
    );
    await edit("heir", onPorts(31710, 31711));
    await expectEndpoints("heir", [["192.0.2.9:31710"]]);
    expect((await configOf("heir-0-config")).StaticEndpoints).toEqual(["192.0.2.9:31710"]);
    const proxy = await statefulSetOf("heir");
    expect([proxy.metadata.generation, Object.fromEntries(envOf(proxy)).PORT]).toEqual([1, "4242"]);
  });
});
