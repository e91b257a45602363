import { describe, expect, test } from "vitest";
import { both, set } from "./testing/changes.ts";
import { assessAsStandalone, assessHa, slice, world } from "./testing/world.ts";

const spec = (fields) => (w) => Object.assign(w.service.spec, fields);
const slices = (...all) => set({ slices: all });
const at = (ip, conditions = { ready: true }, nodeName = "node-a") => ({
  addresses: [ip],
  conditions,
  nodeName,
});
const ready = [at("10.2.0.1")];
const leaving = { ready: false, serving: true, terminating: true };
const pod = (ports, labels = { app: "web" }, namespace = "shop") =>
  set({ backendPods: [{ metadata: { namespace, name: "web-0", labels }, ips: ["10.2.0.1"], ports }] });
const web = { name: "web", port: 8080, protocol: "TCP" };
const local = spec({ internalTrafficPolicy: "Local" });

/** The Service on a group of two, and with a proxy of its own, whose device has the name that it asks for. */
const modes = {
  "on a group": (change) => {
    const w = world(2);
    change(w);
    return assessHa(w);
  },
  "with a proxy of its own": (change) => {
    const w = world(1);
    w.replicas[0].state.fqdn = "shop-web.tail1.ts.net";
    change(w);
    return assessAsStandalone(w);
  },
};

const reasonsOf = ({ warnings }) => warnings.map(({ reason }) => reason);

describe.for(Object.entries(modes))("a Service %s", ([, assess]) => {
  test.for([
    [
      "a named target port that the Pod lacks",
      both(
        spec({ ports: [{ port: 80, targetPort: "http" }] }),
        pod([web]),
        slices(slice(ready, { ports: null })),
      ),
      "Down/NoEndpointsForPort",
      'the targetPort "http", and no ready Pod has a TCP port of that name. Set targetPort to the number or name of the container\'s port (the Pods have "web")',
    ],
    [
      "a port that only an unready Pod has",
      slices(slice(ready, { ports: [] }), slice([at("10.2.0.2", { ready: false })])),
      "Down/NoEndpointsForPort",
      "port 80",
    ],
    [
      "one dead port of two",
      spec({ ports: [{ port: 80 }, { name: "admin", port: 81, targetPort: "admin" }] }),
      "Degraded/NoEndpointsForPort",
      "81 (admin)",
    ],
    [
      "a hand-written slice whose port has another name",
      both(spec({ selector: undefined }), slices(slice(ready, { ports: [{ name: "http", port: 80 }] }))),
      "Down/NoEndpointsForPort",
      "without a name",
    ],
    [
      "a slice of another protocol",
      spec({ ports: [{ port: 80, protocol: "UDP" }] }),
      "Down/NoEndpointsForPort",
      "UDP",
    ],
    [
      "a slice's port without a number",
      slices(slice(ready, { ports: [{ name: "" }] })),
      "Down/NoEndpointsForPort",
      "number",
    ],
    [
      "a slice of the other family",
      slices(slice([at("fd00::1")], { addressType: "IPv6" })),
      "Down/NoEndpointsForFamily",
      "IPv4",
    ],
    [
      "a slice of names",
      slices(slice([at("db.example.com")], { addressType: "FQDN" })),
      "Down/NoEndpointsForFamily",
      "IPv4",
    ],
    [
      "a slice that is labelled headless",
      slices(slice(ready, { metadata: { labels: { "service.kubernetes.io/headless": "" } } })),
      "Down/NoEndpointsForFamily",
      "headless",
    ],
    [
      "a local policy, and a backend on another node",
      both(
        local,
        set({ endpoints: [at("10.2.0.1", { ready: true }, "node-b"), at("10.2.0.2", { ready: false })] }),
      ),
      "Down/NoLocalEndpoints",
      "edge-0 on node-a",
    ],
    [
      "a local policy, and an endpoint that names no node",
      both(local, set({ endpoints: [{ addresses: ["10.2.0.1"] }] })),
      "Down/NoLocalEndpoints",
      "internalTrafficPolicy",
    ],
    [
      "an unready Pod that is published all the same",
      both(
        spec({ publishNotReadyAddresses: true }),
        set({ endpoints: [at("10.2.0.1", { ready: true, serving: false })] }),
      ),
      "Degraded/EndpointsNotServing",
      "publishNotReadyAddresses",
    ],
    [
      "a Pod that is shutting down and serves no more",
      set({ endpoints: [at("10.2.0.1", { ...leaving, serving: false })] }),
      "Down/NoReadyEndpoints",
      "none is ready",
    ],
  ])("with %s", ([, change, verdict, words]) => {
    const found = assess(change);
    expect([found.summary, found.serving]).toEqual([`${verdict} endpoints`, verdict.startsWith("Degraded")]);
    expect(`${found.message} ${found.fix}`).toContain(words);
    expect(found.steps.at(-1).summary).not.toBe("1/1 ready");
  });

  test.for([
    ["a Pod that declares the port", pod([web]), []],
    ["a Pod that declares none", pod([]), []],
    ["a local policy, and a backend on the proxy's node", both(local, set({ endpoints: ready })), []],
    [
      "a Pod that is shutting down beside a ready one",
      set({ endpoints: [...ready, at("10.2.0.2", leaving)] }),
      [],
    ],
    ["a port that only some Pods have", slices(slice(ready), slice([at("10.2.0.2")], { ports: [] })), []],
    ["a Pod that declares another port", pod([{ ...web, port: 3000 }]), ["TargetPortNotDeclared"]],
    ["a Pod that declares another protocol", pod([{ ...web, protocol: "UDP" }]), ["TargetPortNotDeclared"]],
    [
      "another service proxy",
      (w) =>
        Object.assign(w.service.metadata, {
          labels: { "service.kubernetes.io/service-proxy-name": "other" },
        }),
      ["OtherServiceProxy"],
    ],
    ["a cluster IP for an endpoint", set({ endpoints: [at("10.96.0.9")] }), ["EndpointIsClusterIP"]],
    ["source ranges", spec({ loadBalancerSourceRanges: ["10.0.0.0/8"] }), ["AccessControlIgnored"]],
  ])("with %s is Healthy", ([, change, warnings]) => {
    const found = assess(change);
    expect([found.summary, reasonsOf(found)]).toEqual(["Healthy/Healthy", warnings]);
  });

  const policy = (name, fields, namespace = "shop") => ({
    metadata: { namespace, name },
    spec: { podSelector: {}, policyTypes: ["Ingress"], ...fields },
  });
  const admitting = (from, ports) => policy("rule", { ingress: [{ from, ports }] });
  const named = (name) => ({ matchLabels: { "kubernetes.io/metadata.name": name } });
  const tier = (operator, values) => ({
    podSelector: { matchExpressions: [{ key: "tier", operator, values }] },
  });
  const leavingFor = (to) => policy("out", { policyTypes: ["Egress"], egress: [{ to }] }, "tailscale");

  test.for([
    ["denies everything", [policy("deny")], "shop/deny"],
    ["selects by a label that the Service does not", [policy("deny", tier("In", ["front"]))], "shop/deny"],
    ["selects by a label's presence", [policy("deny", tier("Exists"))], "shop/deny"],
    ["selects other Pods", [policy("deny", tier("NotIn", ["front"])), policy("too", tier("DoesNotExist"))]],
    ["is in another namespace", [policy("deny", {}, "bank")]],
    ["only limits the backend's own egress", [policy("deny", { policyTypes: ["Egress"] })]],
    ["admits everything", [policy("deny"), admitting()]],
    [
      "admits the proxies' namespace",
      [policy("deny"), admitting([{ namespaceSelector: named("tailscale") }])],
    ],
    ["admits another namespace", [admitting([{ namespaceSelector: named("nginx") }])], "shop/rule"],
    ["admits only its own namespace", [admitting([{ podSelector: {} }])], "shop/rule"],
    [
      "admits other Pods of every namespace",
      [admitting([{ namespaceSelector: {}, ...tier("Exists") }])],
      "shop/rule",
    ],
    [
      "admits the Pods' range",
      [admitting([{ ipBlock: { cidr: "fd00::/8" } }, { ipBlock: { cidr: "10.1.0.0/16" } }])],
    ],
    ["admits the tailnet's range", [admitting([{ ipBlock: { cidr: "100.64.0.0/10" } }])], "shop/rule"],
    [
      "excepts the Pods' range",
      [admitting([{ ipBlock: { cidr: "0.0.0.0/0", except: ["10.0.0.0/8"] } }])],
      "shop/rule",
    ],
    ["admits the target port by name", [admitting([], [{ port: "web" }])]],
    ["admits a range of ports", [admitting([], [{ port: 8000, endPort: 9000 }])]],
    ["admits the Service's port in place of the Pod's", [admitting([], [{ port: 80 }])], "shop/rule"],
    ["admits another protocol", [admitting([], [{ protocol: "UDP" }])], "shop/rule"],
    ["lets the proxies out to the backend", [leavingFor([{ namespaceSelector: named("shop") }])]],
    [
      "lets the proxies out only elsewhere",
      [leavingFor([{ namespaceSelector: named("bank") }])],
      "tailscale/out",
    ],
  ])("under a NetworkPolicy that %s", ([, networkPolicies, culprit]) => {
    const { warnings } = assess(both(pod([web], { app: "web", tier: "front" }), set({ networkPolicies })));
    const warning = { reason: "BlockedByNetworkPolicy", message: expect.stringContaining(culprit ?? "") };
    expect(warnings).toMatchObject(culprit ? [warning] : []);
  });

  test("does not tell what is in another namespace that its endpoints lead to", () => {
    const networkPolicies = [policy("vault", {}, "bank")];
    const found = assess(both(pod([{ ...web, port: 8200 }], {}, "bank"), set({ networkPolicies })));
    expect(reasonsOf(found)).toEqual(["BlockedByNetworkPolicy", "TargetPortNotDeclared"]);
    expect(JSON.stringify(found.warnings)).not.toMatch(/bank|vault|8200/);
  });
});

const { "on a group": onGroup, "with a proxy of its own": alone } = modes;

test("Pods that are shutting down serve a proxy of its own, while a group withdraws the Service", () => {
  const change = set({ endpoints: [at("10.2.0.1", leaving)] });
  expect(alone(change)).toMatchObject({ summary: "Degraded/NoReadyEndpoints endpoints", serving: true });
  expect(onGroup(change)).toMatchObject({ summary: "Down/NoReadyEndpoints endpoints", serving: false });
});

test("a local policy strands only the replica whose node has no backend", () => {
  const moved = (w) => Object.assign(w.replicas[1].pod.spec, { nodeName: "node-b" });
  expect(onGroup(both(local, set({ endpoints: ready }), moved))).toMatchObject({
    summary: "Degraded/NoLocalEndpoints endpoints",
    message: expect.stringContaining("edge-1 on node-b"),
  });
});

test("a group forwards both families of a dual-stack Service, and a proxy of its own only the first", () => {
  const change = spec({ clusterIPs: ["10.96.0.9", "fd00::9"] });
  expect(onGroup(change).summary).toBe("Degraded/NoEndpointsForFamily endpoints");
  expect(alone(change).summary).toBe("Healthy/Healthy");
});

test("an IPv6 Service cannot be reached at its proxy's IPv4 address", () => {
  const found = alone((w) => {
    spec({ clusterIP: "fd00::9", clusterIPs: ["fd00::9"] })(w);
    w.target.value = "fd00::9";
    w.statefulSet.spec.template.metadata.annotations["tailscale.com/operator-last-set-cluster-ip"] =
      "fd00::9";
    w.slices = [slice([at("fd00::1")], { addressType: "IPv6" })];
  });
  expect([found.summary, reasonsOf(found)]).toEqual(["Healthy/Healthy", ["AddressNotForwarded"]]);
});

test.for([
  ["another device has it", ["shop-web.tail1.ts.net"], "go to another device"],
  ["it is free by now", [], "was taken when it asked"],
])("a proxy that did not get its name says so when %s", ([, others, words]) => {
  const { warnings } = alone((w) => {
    w.replicas[0].state.fqdn = "shop-web-1.tail1.ts.net";
    w.devices.push(...others.map((name) => ({ nodeId: "nOther", name, addresses: [] })));
  });
  expect(warnings).toMatchObject([{ reason: "HostnameDiffers", message: expect.stringContaining(words) }]);
});

test.for([
  ["db.shop.svc.cluster.local", [], "Healthy/Healthy", "online"],
  ["db.shop.svc.cluster.local.", ["shop/db"], "Down/NoReadyEndpoints target", "app=secret"],
  ["db.bank.svc", ["bank/db"], "Down/TargetDown target", "not all of whose ports"],
  ["bd.shop.svc.cluster.local", [], "Down/TargetDown target", "missing"],
  ["db.example.com", [], "Healthy/Healthy", "not checked"],
])("the external name %s, with %j unready, is %s", ([value, unready, summary, words]) => {
  const found = alone((w) => {
    const spec = { clusterIPs: ["10.96.0.7"], selector: { app: "secret" }, ports: [{ port: 80 }] };
    w.otherServices = ["shop", "bank"].map((namespace) => ({ metadata: { namespace, name: "db" }, spec }));
    w.service.spec = { type: "ExternalName", externalName: value };
    w.statefulSet.spec.template.metadata.annotations = {
      "tailscale.com/operator-last-set-cluster-dns-name": value,
    };
    Object.assign(w, { unready, target: { kind: "clusterDnsName", value } });
  });
  expect(found).toMatchObject({ summary, message: expect.stringContaining(words) });
});
