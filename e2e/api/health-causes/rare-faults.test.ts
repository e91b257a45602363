import { describe, expect, test } from "vitest";
import {
  egressService,
  haService,
  loadBalancer,
  proxyClass,
  proxyGroup,
  workload,
} from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { api, cluster, publish, verdict } from "./fixture.ts";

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

    for (const [fault, expected] of [
      [device({ connectedToControl: true, authorized: false }), "Down/DeviceNotApproved"],
      [device({}), "Unknown/ConnectivityUnknown"],
      [{ route: "listHosts", status: 200, body: {} }, "Down/HostNotReady"],
    ]) {
      const mend = odd.fail(fault);
      await verdict("odd/web", expected);
      mend();
    }
  });

  test("a value of 200 kB in any annotation is cut wherever it is shown", async () => {
    const long = "x ".repeat(100_000);
    const cases = [
      [loadBalancer, "proxy-class", "Down/ProxyClassNotFound"],
      [loadBalancer, "proxy-group", "Down/ProxyGroupNotFound"],
      [loadBalancer, "hostname", "Down/InvalidService"],
      [(key, options) => haService(key, "edge", options), "hostname", "Down/InvalidService"],
      [(key, { annotations }) => egressService(key, annotations), "tailnet-fqdn", "Down/InvalidService"],
    ];
    await Promise.all(
      cases.map(async ([build, annotation, expected], index) => {
        const key = `long/case-${index}`;
        await cluster.create(build(key, { annotations: { [`tailscale.com/${annotation}`]: long } }));
        const detail = await verdict(key, expected);
        expect(JSON.stringify(detail).length, annotation).toBeLessThan(10_000);
      }),
    );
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
