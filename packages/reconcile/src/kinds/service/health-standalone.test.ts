import { describe, expect, test } from "vitest";
import { assessAsStandalone, inContainerState, now, unreadable, world } from "../testing/world.ts";

const set = (fields) => (w) => Object.assign(w, fields);
const report = (reason, message) => (w) =>
  Object.assign(w.service, {
    status: { conditions: [{ type: "TailscaleProxyReady", status: "False", reason, message }] },
  });
const annotate = (key, value) => (w) =>
  Object.assign(w.service.metadata.annotations, { [`tailscale.com/${key}`]: value });
const noProxy = set({ statefulSet: undefined });

function assessWith(changes) {
  const w = world(1);
  for (const change of changes) change(w);
  return assessAsStandalone(w);
}

describe("ingress", () => {
  test.for([
    ["all is well", [], "Healthy/Healthy", true],
    ["just made", [noProxy, set({ changedAt: now })], "Progressing/WaitingForOperator Proxy", false],
    [
      "no auth key",
      [noProxy, report("ProxyFailed", "failed to provision: 403")],
      "Down/ProvisioningFailed Proxy",
      false,
    ],
    [
      "a complaint that was mended",
      [report("ProxyInvalid", "invalid Service: old news")],
      "Healthy/Healthy",
      true,
    ],
    ["invalid from the start", [noProxy, annotate("hostname", "-")], "Down/InvalidService service", false],
    ["an invalid edit", [annotate("hostname", "-")], "Degraded/InvalidService service", true],
    [
      "a rename that never came",
      [annotate("hostname", "new")],
      "Degraded/OperatorNotResponding edge-0",
      true,
    ],
    ["a missing class", [set({ className: "gone" })], "Degraded/ProxyClassNotFound edge-0", true],
    ["scaled to zero by hand", [set({ replicas: [] })], "Down/ScaledToZero Proxy", false],
    [
      "a crash",
      [(w) => inContainerState(w.replicas[0], { terminated: { exitCode: 1 } })],
      "Down/ReplicaCrashing edge-0",
      false,
    ],
    ["no backend", [set({ endpoints: [] })], "Down/NoReadyEndpoints endpoints", false],
    [
      "a proxy that forwards to a former cluster IP",
      [
        set({ target: { kind: "clusterIp", value: "10.96.0.10" } }),
        (w) => Object.assign(w.service.spec, { clusterIP: "10.96.0.10" }),
      ],
      "Down/OperatorNotResponding edge-0",
      false,
    ],
    [
      "an unreadable tailnet",
      [set({ gaps: { devices: unreadable } })],
      "Unknown/TailnetUnreachable tailnet edge-0",
      null,
    ],
  ])("%s", ([, changes, summary, serving]) => {
    expect(assessWith(changes)).toMatchObject({ summary, serving });
  });
});

describe("egress", () => {
  const to = (value) => (w) => {
    const [kind, stamp] = value.endsWith(".") ? ["tailnetFqdn", "fqdn"] : ["tailnetIp", "ip"];
    w.target = { kind, value };
    w.service.spec = { type: "ExternalName", externalName: "edge.tailscale.svc.cluster.local" };
    w.statefulSet.spec.template.metadata.annotations = {
      [`tailscale.com/operator-last-set-ts-tailnet-target-${stamp}`]: value,
    };
    w.devices.push({
      nodeId: "nDb",
      name: "db.tail1.ts.net",
      addresses: ["100.70.0.1", "fd7a:115c:a1e0::1"],
      connectedToControl: true,
    });
  };
  const db = to("100.70.0.1");
  const exiting = (exitCode) => (w) =>
    inContainerState(
      w.replicas[0],
      { waiting: { reason: "CrashLoopBackOff" } },
      { terminated: { exitCode } },
    );
  const dualStack = (w) => w.replicas[0].pod.status.podIPs.push({ ip: "fd00::1" });
  const acceptingRoutes = (w) => Object.assign(w.replicas[0].config, { acceptRoutes: true });

  test.for([
    ["an address", [db], "Healthy/Healthy", true],
    ["an IPv6 address spelled out", [to("FD7A:115C:A1E0:0:0:0:0:1"), dualStack], "Healthy/Healthy", true],
    [
      "an IPv6 address, from a Pod that has none",
      [to("fd7a:115c:a1e0::1")],
      "Down/TargetOfOtherFamily target",
      false,
    ],
    [
      "a target that awaits approval",
      [db, (w) => Object.assign(w.devices[1], { authorized: false })],
      "Down/DeviceNotApproved target",
      false,
    ],
    ["a name", [to("DB.tail1.ts.net.")], "Healthy/Healthy", true],
    ["a Tailscale Service", [to("shop-web.tail1.ts.net.")], "Healthy/Healthy", true],
    [
      "the same label on another tailnet",
      [to("shop-web.tail2.ts.net.")],
      "Unknown/TargetNotFound target",
      null,
    ],
    ["a name that nothing has", [to("bd.tail1.ts.net."), exiting(0)], "Down/TargetNotFound target", false],
    ["such a name, and a crash", [to("bd.tail1.ts.net."), exiting(1)], "Down/ReplicaCrashing edge-0", false],
    [
      "an exit that no name explains",
      [to("db.tail1.ts.net."), exiting(0)],
      "Down/ReplicaCrashing edge-0",
      false,
    ],
    ["an address that nothing has", [to("100.70.0.2")], "Unknown/TargetNotFound target", null],
    [
      "an offline target",
      [db, (w) => Object.assign(w.devices[1], { connectedToControl: false })],
      "Down/TargetOffline target",
      false,
    ],
    ["a subnet, without routes", [to("192.168.0.1")], "Down/RoutesNotAccepted target", false],
    [
      "a 4via6 subnet, without routes",
      [to("fd7a:115c:a1e0:b1a:0:7:a01:100")],
      "Down/RoutesNotAccepted target",
      false,
    ],
    ["a subnet, with routes", [to("192.168.0.1"), acceptingRoutes], "Healthy/Healthy", true],
    [
      "an invalid edit",
      [db, annotate("tailnet-ip", "db"), set({ target: { kind: "tailnetIp", value: "db" } })],
      "Degraded/InvalidService service",
      true,
    ],
    [
      "an alias that was put back",
      [db, (w) => Object.assign(w.service.spec, { externalName: "placeholder" })],
      "Down/OperatorNotResponding edge-0",
      false,
    ],
  ])("%s", ([, changes, summary, serving]) => {
    expect(assessWith(changes)).toMatchObject({ summary, serving });
  });

  const ours = (fields) => set({ exposure: { label: "the Service db", serving: true, ...fields } });
  const onPort = (port) => (w) => {
    w.service.spec.ports = [{ port }];
    w.services[0].ports = ["tcp:443", "tcp:8000-8100", "udp:80"];
  };
  const toService = to("shop-web.tail1.ts.net.");
  const policy = (ingress) =>
    set({
      networkPolicies: [
        { metadata: { namespace: "tailscale", name: "in" }, spec: { policyTypes: ["Ingress"], ingress } },
      ],
    });

  const clients = (egress, podSelector = {}) =>
    set({
      networkPolicies: [
        {
          metadata: { namespace: "shop", name: "out" },
          spec: { podSelector, policyTypes: ["Egress"], egress },
        },
      ],
    });
  const ports =
    (...all) =>
    (w) =>
      Object.assign(w.service.spec, { ports: all });
  const on80 = ports({ port: 80 });

  test.for([
    ["a port that our Service has", [db, on80, ours({ ports: ["tcp:80"] })], "Healthy/Healthy", []],
    [
      "a port that our Ingress lacks",
      [db, on80, ours({ ports: ["tcp:443"] })],
      "Healthy/Healthy",
      ["TargetPortClosed"],
    ],
    [
      "a port that another cluster may have",
      [toService, on80, ours({ ports: ["tcp:443"], isShared: true })],
      "Healthy/Healthy",
      [],
    ],
    ["a targetPort that is the port", [db, ports({ port: 80, targetPort: 80 })], "Healthy/Healthy", []],
    [
      "another targetPort",
      [db, ports({ port: 80, targetPort: 8080 })],
      "Healthy/Healthy",
      ["TargetPortIgnored"],
    ],
    [
      "a proxy that admits only its metrics port",
      [db, on80, policy([{ ports: [{ port: 9002 }] }])],
      "Healthy/Healthy",
      ["BlockedByNetworkPolicy"],
    ],
    ["a proxy that admits the port", [db, on80, policy([{ ports: [{ port: 80 }] }])], "Healthy/Healthy", []],
    [
      "a namespace that lets only DNS out",
      [db, clients([{ ports: [{ port: 53, protocol: "UDP" }] }])],
      "Healthy/Healthy",
      ["BlockedByNetworkPolicy"],
    ],
    [
      "a namespace that lets its Pods out to the cluster",
      [db, clients([{ to: [{ namespaceSelector: {} }] }])],
      "Healthy/Healthy",
      [],
    ],
    [
      "a namespace that shuts in only some Pods",
      [db, clients([], { matchLabels: { app: "vault" } })],
      "Healthy/Healthy",
      [],
    ],
    ["a Service of ours that serves", [toService, ours({})], "Healthy/Healthy", []],
    ["a port that a Tailscale Service has", [toService, onPort(8080)], "Healthy/Healthy", []],
    ["a port that it lacks", [toService, onPort(80)], "Healthy/Healthy", ["TargetPortClosed"]],
    ["a Service of ours that does not", [toService, ours({ serving: false })], "Down/TargetDown target", []],
    ["one that does not, behind its own proxy", [db, ours({ serving: false })], "Down/TargetDown target", []],
    [
      "one that other clusters may serve",
      [toService, ours({ serving: false, isShared: true })],
      "Healthy/Healthy",
      ["TargetInDoubt"],
    ],
    ["one with a dead port", [db, ours({ isInDoubt: true })], "Healthy/Healthy", ["TargetInDoubt"]],
    [
      "a proxy that admits only its neighbours",
      [db, policy([{ from: [{ podSelector: {} }] }])],
      "Healthy/Healthy",
      ["BlockedByNetworkPolicy"],
    ],
    [
      "a proxy that admits every namespace",
      [db, policy([{ from: [{ namespaceSelector: {} }] }])],
      "Healthy/Healthy",
      [],
    ],
  ])("to %s", ([, changes, summary, reasons]) => {
    expect(assessWith(changes)).toMatchObject({ summary, warnings: reasons.map((reason) => ({ reason })) });
  });
});
