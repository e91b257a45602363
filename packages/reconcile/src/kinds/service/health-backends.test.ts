import { describe, expect, test } from "vitest";
import { networkPodOf } from "../../exposure/health/network-pod.ts";
import { both, justNow, set } from "../testing/changes.ts";
import { assessAsStandalone, assessHa, slice, world } from "../testing/world.ts";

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
/** A backend as the console keeps it, made from a whole Pod. */
const running = (podSpec, isReady = true) =>
  set({
    backendPods: [
      networkPodOf({
        metadata: { namespace: "shop", name: "web-0", uid: "web-0" },
        spec: { containers: [], ...podSpec },
        status: {
          podIPs: [{ ip: "10.2.0.1" }],
          conditions: [{ type: "Ready", status: isReady ? "True" : "False" }],
        },
      }),
    ],
  });
const listening = (containerPort, name = "app", portName) => ({
  name,
  ports: [{ name: portName, containerPort }],
});
const probed = (port) => ({ name: "app", readinessProbe: { httpGet: { port } } });
const ofPod = (uid) => set({ endpoints: [{ ...ready[0], targetRef: { kind: "Pod", uid } }] });
const handWritten = spec({ selector: undefined });
const proxiesOn = (hostIP) => (w) => w.replicas.map(({ pod }) => Object.assign(pod.status, { hostIP }));
const besideProxies = set({ endpoints: [at("10.1.7.7")] });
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
      "no slice yet, a moment after it was created",
      both(slices(), (w) =>
        Object.assign(w.service.metadata, { creationTimestamp: new Date(justNow).toISOString() }),
      ),
      "Progressing/NoReadyEndpoints",
      "Waiting for Kubernetes",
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
    [
      "a Pod that is probed on the port",
      running({ containers: [probed(8080), listening(24224, "logs")] }),
      [],
    ],
    [
      "a Pod that is probed only on another",
      running({ containers: [probed(3000)] }),
      ["TargetPortNotDeclared"],
    ],
    [
      "a Pod that declares only its metrics port",
      running({ containers: [{ ...probed(9090), ...listening(9090, "app", "http-metrics") }] }),
      [],
    ],
    [
      "a Pod whose only ports and probes are a mesh's",
      running({ containers: [probed(15020), listening(15090, "istio-proxy")] }),
      [],
    ],
    [
      "a port that only a finished init container declares",
      running({ containers: [listening(3000)], initContainers: [listening(8080, "setup")] }),
      ["TargetPortNotDeclared"],
    ],
    [
      "a Pod on the host's network that declares another port",
      both(running({ hostNetwork: true, containers: [listening(3000)] }), ofPod("web-0")),
      ["TargetPortNotDeclared"],
    ],
    [
      "a node's address, which some Pod shares",
      both(running({ hostNetwork: true, containers: [listening(3000)] }), handWritten),
      [],
    ],
    ["a hand-written endpoint at a ready Pod", both(handWritten, running({}), ofPod("web-0")), []],
    ["one at a Pod that is not ready", both(handWritten, running({}, false)), ["EndpointStale"]],
    ["one that outlived its selector and its Pod", both(handWritten, ofPod("gone")), ["EndpointStale"]],
    [
      "one whose address another Pod has by now",
      both(handWritten, running({}), ofPod("gone")),
      ["EndpointStale"],
    ],
    ["one whose Pod cannot be looked up", both(handWritten, ofPod("web-0"), set({ seesPods: false })), []],
    [
      "one in the Pods' range that no Pod has",
      both(handWritten, proxiesOn("192.168.0.1"), besideProxies),
      ["EndpointStale"],
    ],
    [
      "one in a range that Pods share with machines",
      both(handWritten, proxiesOn("10.1.200.1"), besideProxies),
      [],
    ],
    ["one outside the cluster", both(handWritten, proxiesOn("192.168.0.1")), []],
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

  test("is not held to the NetworkPolicies of a Pod on the host's network", () => {
    const change = both(
      running({ hostNetwork: true }),
      ofPod("web-0"),
      set({ networkPolicies: [policy("deny")] }),
    );
    expect(assess(change).warnings).toEqual([]);
  });

  test("does not call a hand-written endpoint outside the cluster ready", () => {
    expect(assess(handWritten).steps.at(-1).summary).toBe("1/1 listed as ready; not checked");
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

test("nothing of a Pod's environment, commands, annotations or probe headers is kept", () => {
  const httpGet = {
    port: 80,
    path: "/?key=hunter2",
    httpHeaders: [{ name: "Authorization", value: "hunter2" }],
  };
  const container = {
    name: "app",
    env: [{ name: "KEY", value: "hunter2" }],
    args: ["hunter2"],
    readinessProbe: { httpGet },
  };
  const kept = networkPodOf({
    metadata: { name: "web-0", annotations: { key: "hunter2" } },
    spec: { containers: [container] },
  });
  expect(kept.probes).toEqual([{ port: 80, usesTls: false }]);
  expect(JSON.stringify(kept)).not.toContain("hunter2");
});

function exposingName(value, ...changes) {
  return alone((w) => {
    const spec = { clusterIPs: ["10.96.0.7"], selector: { app: "secret" }, ports: [{ port: 80 }] };
    const inShop = (name, fields) => ({ metadata: { namespace: "shop", name }, spec: fields });
    const alias = (name, externalName) => inShop(name, { type: "ExternalName", externalName });
    w.otherServices = [
      ...["shop", "bank"].map((namespace) => ({ metadata: { namespace, name: "db" }, spec })),
      inShop("two", { ...spec, ports: [{ port: 80 }, { name: "dead", port: 81 }] }),
      inShop("headless", { ...spec, clusterIPs: ["None"] }),
      alias("to-db", "db.shop.svc"),
      alias("to-bank", "db.bank.svc"),
      alias("to-itself", "to-itself.shop.svc"),
      alias("to-outside", "db.example.com"),
    ];
    w.service.spec = { type: "ExternalName", externalName: value };
    w.statefulSet.spec.template.metadata.annotations = {
      "tailscale.com/operator-last-set-cluster-dns-name": value,
    };
    w.target = { kind: "clusterDnsName", value };
    both(...changes)(w);
  });
}

test.for([
  ["db.shop.svc.cluster.local", [], "Healthy/Healthy", "online"],
  ["db.shop.svc.cluster.local.", ["shop/db"], "Down/NoReadyEndpoints target", "app=secret"],
  ["db.bank.svc", ["bank/db"], "Down/TargetDown target", "not all of whose ports"],
  ["bd.shop.svc.cluster.local", [], "Down/TargetDown target", "missing"],
  ["db.example.com", [], "Healthy/Healthy", "not checked"],
  ["headless.shop.svc", ["shop/headless"], "Down/TargetDown target", "not all of whose ports"],
  ["to-db.shop.svc", ["shop/db"], "Down/NoReadyEndpoints target", "app=secret"],
  ["to-bank.shop.svc", ["bank/db"], "Down/TargetDown target", "not all of whose ports"],
  ["to-itself.shop.svc", [], "Down/TargetDown target", "missing"],
  ["to-outside.shop.svc", [], "Healthy/Healthy", "not checked"],
])("the external name %s, with %j unready, is %s", ([value, unready, summary, words]) => {
  const found = exposingName(value, set({ unready }));
  expect(found).toMatchObject({ summary, message: expect.stringContaining(words) });
});

test.for([
  ["db.shop.svc", { port: 80 }, []],
  ["db.shop.svc", { port: 5432 }, ["TargetPortClosed"]],
  ["db.bank.svc", { port: 5432 }, ["TargetPortClosed"]],
  ["two.shop.svc", { port: 80 }, []],
  ["headless.shop.svc", { port: 8080 }, []],
  ["headless.shop.svc", { port: 80 }, ["TargetPortClosed"]],
  ["db.example.com", { port: 80, targetPort: 8080 }, ["TargetPortIgnored"]],
])("the external name %s with the port %j warns of %j", ([value, port, reasons]) => {
  const found = exposingName(value, spec({ ports: [port] }));
  expect([found.summary, reasonsOf(found)]).toEqual(["Healthy/Healthy", reasons]);
});

test("a NetworkPolicy counts behind the name of a headless Service too", () => {
  const networkPolicies = [
    { metadata: { namespace: "shop", name: "deny" }, spec: { policyTypes: ["Ingress"] } },
  ];
  const found = exposingName("headless.shop.svc", pod([web]), set({ networkPolicies }));
  expect(reasonsOf(found)).toEqual(["BlockedByNetworkPolicy"]);
});
