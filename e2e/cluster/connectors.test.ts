import { tailnets } from "@taildeck/reconcile/crds";
import { connectors } from "@taildeck/reconcile/internal/crds/connector";
import { secrets } from "@taildeck/reconcile/kubernetes";
import { describe, expect, test } from "vitest";
import { expectAtRest } from "../support/at-rest.ts";
import { connector, proxyClass } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { envOf, observe } from "../support/operator.ts";
import { useCluster } from "../support/vitest.ts";

const cluster = await useCluster({ operator: { PROXY_DEFAULT_CLASS: "absent" } });
const { tailnet } = cluster;
const { childrenOf, condition, configOf, event, podUidsOf, statefulSetOf } = observe(cluster);

const router = (...advertiseRoutes) => ({ subnetRouter: { advertiseRoutes } });
const hostnames = (prefix, on = tailnet) =>
  [...on.devices.values()]
    .map(({ hostname }) => hostname)
    .filter((hostname) => hostname.startsWith(prefix))
    .sort();
const edit = (name, spec) => cluster.patch(connectors, name, { spec });

async function running(name, spec) {
  await cluster.create(connector(name, spec));
  return condition(connectors, name, "TailscaleProxyRunning");
}

describe.concurrent("Connector", () => {
  test("a subnet router and exit node advertises its routes, and the default class does not apply", async () => {
    const stored = await running("office", {
      ...router("10.40.0.0/14", "fd7a:115c:a1e0:b1a:0:7:a01:100/120"),
      exitNode: true,
    });
    const device = tailnet.deviceNamed("office-connector");
    expect(device.advertisedRoutes).toEqual([
      "0.0.0.0/0",
      "::/0",
      "10.40.0.0/14",
      "fd7a:115c:a1e0:b1a:0:7:a01:100/120",
    ]);
    expect(stored.status).toMatchObject({
      subnetRoutes: "10.40.0.0/14,fd7a:115c:a1e0:b1a:0:7:a01:100/120",
      isExitNode: true,
      hostname: device.name,
      devices: [{ hostname: device.name, tailnetIPs: device.addresses }],
    });
    await condition(connectors, "office", "ConnectorReady", {
      status: "True",
      reason: "ConnectorCreated",
      observedGeneration: 1,
    });
    const proxy = await statefulSetOf("office");
    expect([proxy.metadata.labels["tailscale.com/parent-resource-ns"], envOf(proxy).at(-1)]).toEqual([
      "",
      ["TS_INTERNAL_APP", "k8s-operator-connector-resource"],
    ]);
  });

  test("a router turned into an app connector drops its routes without a restart, and back", async () => {
    await running("turn", router("10.1.0.0/16"));
    const pods = await podUidsOf("turn");
    await edit("turn", { subnetRouter: null, appConnector: {} });
    await eventually(() => expect(tailnet.deviceNamed("turn-connector").advertisedRoutes).toEqual([]));
    expect(
      await configOf(`${(await statefulSetOf("turn")).metadata.name}-0`, "cap-107.hujson"),
    ).toMatchObject({ AppConnector: { Advertise: true } });
    await edit("turn", { appConnector: null, exitNode: true });
    await eventually(async () =>
      expect((await cluster.get(connectors, "turn")).status).toMatchObject({
        isAppConnector: false,
        isExitNode: true,
      }),
    );
    expect(await podUidsOf("turn")).toEqual(pods);
  });

  test("scaling removes a device only after its Pod, down to none", async () => {
    await running("fleet", { exitNode: true, replicas: 3, hostnamePrefix: "exit" });
    await eventually(async () => {
      const devices = [0, 1, 2].map((nth) => ({ hostname: tailnet.deviceNamed(`exit-${nth}`).name }));
      expect((await cluster.get(connectors, "fleet")).status).toMatchObject({ ...devices[0], devices });
    });
    const { name } = (await statefulSetOf("fleet")).metadata;
    const letGo = cluster.node.holdTermination(`tailscale/${name}-2`);
    await edit("fleet", { replicas: 2 });
    await condition(connectors, "fleet", "ConnectorReady", { observedGeneration: 2 });
    expect(hostnames("exit-")).toEqual(["exit-0", "exit-1", "exit-2"]);
    letGo();
    await cluster.gone(secrets, `tailscale/${name}-2`);
    expect(hostnames("exit-")).toEqual(["exit-0", "exit-1"]);

    await edit("fleet", { replicas: 0 });
    await eventually(async () =>
      expect([hostnames("exit-"), await childrenOf("fleet")]).toEqual([
        [],
        [`StatefulSet ${name}`, `Service ${name}`],
      ]),
    );
    expect((await cluster.get(connectors, "fleet")).status).not.toHaveProperty("hostname");
  });

  test("it joins another tailnet, which cannot be deleted before it", async () => {
    const [stored] = await cluster.create(connector("abroad", { exitNode: true, tailnet: "labs" }));
    await event(
      stored,
      "ConnectorCreationFailed",
      "Failed creating Connector: failed to get tailscale client: client not found: labs",
    );
    const { tailnet: labs } = await cluster.addTailnet("labs");
    await condition(connectors, "abroad", "TailscaleProxyRunning");
    expect([hostnames("abroad", labs), hostnames("abroad")]).toEqual([["abroad-connector"], []]);
    await event(await cluster.kube.delete(tailnets, { name: "labs" }), "TailnetInUse", "Connector abroad");
    await cluster.delete(connectors, "abroad");
    await cluster.gone(tailnets, "labs");
    expect([hostnames("abroad", labs), await childrenOf("abroad")]).toEqual([[], []]);
  });

  test("it is not ready while its class is not", async () => {
    await cluster.create(
      proxyClass("wrong", { statefulSet: { labels: { "not a key": "" } } }),
      connector("classy", { exitNode: true, proxyClass: "wrong" }),
    );
    await condition(connectors, "classy", "ConnectorReady", {
      status: "False",
      message: expect.stringContaining("ProxyClass wrong specified for the Connector"),
    });
  });

  test("a bad route is named, and the old ones stay", async () => {
    const stored = await running("careless", router("10.2.0.0/16"));
    await edit("careless", router("10.2.0.1/16"));
    await event(
      stored,
      "ConnectorInvalid",
      "Connector is invalid: route 10.2.0.1/16 has non-address bits set; expected 10.2.0.0/16",
    );
    expect(tailnet.deviceNamed("careless-connector").advertisedRoutes).toEqual(["10.2.0.0/16"]);
  });

  test("a name at Kubernetes' limit works", async () => {
    const name = `a.${"b".repeat(62)}.${"c".repeat(62)}.${"d".repeat(62)}.${"e".repeat(62)}`;
    expect((await running(name, { exitNode: true })).status.hostname).toMatch(/^a-b{52}-[0-9a-f]{8}\./);
  });

  test.for([
    [{}, "set at least one of"],
    [{ exitNode: true, appConnector: {} }, "use two Connectors"],
    [{ exitNode: true, hostname: "one", replicas: 2 }, "use hostnamePrefix"],
    [{ exitNode: true, hostname: "one", hostnamePrefix: "two" }, "not both"],
    [router("10.0.0.0"), "must be of type cidr"],
  ])("the API server refuses %j", async ([spec, message]) => {
    await expect(cluster.create(connector("refused", spec))).rejects.toThrow(message);
  });
});

test("after all of that, another look at each object writes nothing", () => expectAtRest(cluster));
