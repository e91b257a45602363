import { describe, expect, test } from "vitest";
import { haService, proxyClass, proxyGroup, workload } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { api, cluster, publish, verdict } from "./scene.ts";

describe.concurrent("rarer faults", () => {
  test("what only the control API's answers show", async () => {
    const { tailnet: odd } = await cluster.addTailnet("odd");
    await cluster.create(proxyGroup("odd", { tailnet: "odd", replicas: 1 }));
    await publish("odd/web", "odd");
    const { nodeId, name, addresses, tags } = odd.deviceNamed("odd-0");
    const device = (fields) => ({
      route: "listDevices",
      status: 200,
      body: { devices: [{ nodeId, name, addresses, tags, ...fields }] },
    });
    const hosts = [{ stableNodeID: nodeId, approvalLevel: "approved:auto", configured: "pending" }];

    for (const [fault, expected] of [
      [device({ connectedToControl: true, authorized: false }), "Down/DeviceNotApproved"],
      [device({}), "Unknown/ConnectivityUnknown"],
      [{ route: "listHosts", status: 200, body: { hosts } }, "Down/HostNotReady"],
    ]) {
      const mend = odd.fail(fault);
      await verdict("odd/web", expected);
      mend();
    }
  });

  test.for([
    [
      "unready",
      { statefulSet: { pod: { tailscaleContainer: { image: "tailscale/never-ready" } } } },
      "Down/ReplicaNotReady",
    ],
    [
      "unstartable",
      { statefulSet: { pod: { tailscaleContainer: { image: "tailscale/cannot-start" } } } },
      "Down/ContainerCannotStart",
    ],
    [
      "wrong-image",
      { statefulSet: { pod: { tailscaleContainer: { image: "tailscale/k8s-proxy" } } } },
      "Down/ProxyGroupInvalid",
    ],
  ])("a group whose class is %s", async ([name, spec, expected]) => {
    await cluster.create(
      proxyClass(name, spec),
      proxyGroup(name, { replicas: 1, proxyClass: name }),
      workload(`rare/${name}`),
      haService(`rare/${name}`, name),
    );
    await verdict(`rare/${name}`, expected);
  });

  test("a group that gets no static endpoints", async () => {
    const staticEndpoints = { nodePort: { ports: [{ port: 31000 }], selector: { none: "such" } } };
    await cluster.create(
      proxyClass("no-nodes", { staticEndpoints }),
      proxyGroup("no-nodes", { replicas: 1, proxyClass: "no-nodes" }),
    );
    await eventually(async () =>
      expect(await api.rest("admin", "GET", "/proxy-groups/no-nodes")).toMatchObject({
        body: { health: { reason: "StaticEndpointsUnavailable" } },
      }),
    );
  });
});
