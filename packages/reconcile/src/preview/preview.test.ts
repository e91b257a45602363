import { describe, expect, test } from "vitest";
import { classWith, classWithPod, settings } from "../class/testing/fixtures.ts";
import { readProxyClasses } from "../class/yaml/read.ts";
import { proxyClassYaml } from "../class/yaml/write.ts";
import { backingOf, entryOf, userService } from "../exposure/egress/testing/fixtures.ts";
import { intentOf } from "../exposure/service-intent.ts";
import { claimKey } from "../exposure/tailscale-service/claims.ts";
import { relayStatefulSet } from "../kinds/peer-relay/stateful-set.ts";
import { groupConfigMap } from "../kinds/proxy-group/children.ts";
import { groupStatefulSet } from "../kinds/proxy-group/stateful-set.ts";
import { serviceProxy } from "../kinds/service/plan.ts";
import { referenceTo } from "../kubernetes/objects.ts";
import { encodeEntries } from "../proxy/formats/egress-entries.ts";
import { routeBetween } from "../proxy/formats/ingress-routes.ts";
import { siteFor } from "../proxy/formats/serve-config.ts";
import { childMetadata } from "../proxy/group/names.ts";
import { standaloneStatefulSet } from "../proxy/standalone/stateful-set.ts";
import { previewClasses } from "./preview.ts";
import { usersOfClass } from "./users.ts";

const withCpu = (cpu) => classWithPod({ tailscaleContainer: { resources: { requests: { cpu } } } });
const live = withCpu("1");
const usesClass = { "tailscale.com/proxy-class": "example" };

const service = (name, annotations, metadata = {}) => ({
  metadata: {
    namespace: "shop",
    name,
    uid: name,
    annotations: { "tailscale.com/expose": "true", ...annotations },
    ...metadata,
  },
  spec: { clusterIP: "10.0.0.1" },
});
const group = (spec = {}) => ({
  metadata: { name: "edge" },
  spec: { type: "ingress", proxyClass: "example", ...spec },
});

const cart = service("cart", usesClass);
const plain = service("plain", {});
const member = {
  ...service("member", { ...usesClass, "tailscale.com/proxy-group": "edge" }),
  spec: { clusterIP: "10.0.0.2", clusterIPs: ["10.0.0.2"] },
};
const routes = { "svc:shop-member": routeBetween(["100.64.0.2"], ["10.0.0.2"]) };

function proxyOf(service, proxyClass?) {
  const name = `ts-${service.metadata.name}`;
  return standaloneStatefulSet({
    proxy: serviceProxy(service, intentOf(service, settings)),
    name,
    proxyClass,
    settings,
  });
}

const cluster = {
  flavor: "taildeck",
  settings,
  proxyClasses: [live],
  services: [cart, plain, member],
  proxyGroups: [group()],
  configMaps: [groupConfigMap(group(), "tailscale", { routes, sites: {} })],
  statefulSets: [
    proxyOf(cart, live),
    proxyOf(plain),
    groupStatefulSet({ group: group(), proxyClass: live, settings }),
  ],
};

function preview(classes, changes = {}) {
  const { drafts, errors } = readProxyClasses([classes].flat().map(proxyClassYaml).join("---\n"));
  expect(errors).toEqual([]);
  return previewClasses(drafts, { ...cluster, ...changes });
}

const affectedBy = (...args) => preview(...args).affected.map(({ name }) => name);
const reference = (name) => ({ kind: "Service", namespace: "shop", name });

function addedLines({ before, after }) {
  return after
    .split("\n")
    .filter((line) => !before.includes(line))
    .map((line) => line.trim());
}

test("static endpoints restart a group, which gets a port, and no standalone proxy", () => {
  const direct = classWith({ ...live.spec, staticEndpoints: { nodePort: { ports: [{ port: 30000 }] } } });
  expect(preview(direct).affected).toMatchObject([
    { name: "edge", restarts: true, after: expect.stringMatching(/name: PORT\s+value: "\d+"/) },
  ]);
  const { affected } = preview(direct, { flavor: "official" });
  expect(affected).toMatchObject([{ name: "edge", restarts: true }]);
  expect(addedLines(affected[0])).toEqual(["- name: PORT", "value: (chosen at random)"]);
});

test("a change to the Pods restarts the class's users, and interrupts what they carry", () => {
  const { affected } = preview(withCpu("2"));
  expect(affected).toMatchObject([
    {
      name: "edge",
      parent: { kind: "ProxyGroup" },
      restarts: true,
      replicas: 2,
      interrupts: [reference("member")],
    },
    {
      name: "ts-cart",
      parent: reference("cart"),
      restarts: true,
      replicas: 1,
      interrupts: [reference("cart")],
    },
  ]);
  expect(affected.map(addedLines)).toEqual([['cpu: "2"'], ['cpu: "2"']]);
});

test.each([
  ["acceptRoutes: true", { ...live.spec, tailscale: { acceptRoutes: true } }],
  ["team: a", { statefulSet: { ...live.spec.statefulSet, labels: { team: "a" } } }],
])("%s affects them without a restart", (line, spec) => {
  const { affected } = preview(classWith(spec));
  expect(affected).toMatchObject([
    { restarts: false, interrupts: [] },
    { restarts: false, interrupts: [] },
  ]);
  expect(affected.map(addedLines)).toEqual([[line], [line]]);
});

test("another spelling affects nothing, even where another operator wrote last", () => {
  expect(affectedBy(withCpu("1000m"))).toEqual([]);
  expect(affectedBy(withCpu("1000m"), { settings: { ...settings, version: "2" } })).toEqual([]);
});

test("the default class reaches those that name none", () => {
  const withDefault = { settings: { ...settings, defaultProxyClass: "example" } };
  expect(affectedBy(withCpu("2"), withDefault)).toEqual(["edge", "ts-cart", "ts-plain"]);
  expect(usersOfClass("example", { ...cluster, ...withDefault }).map(({ name }) => name)).toEqual([
    "edge",
    "cart",
    "plain",
  ]);
  expect(usersOfClass("example", { ...cluster, settings: undefined }).map(({ name }) => name)).toEqual([
    "edge",
    "cart",
  ]);
});

test("a new class moves the proxies that were waiting for it", () => {
  const services = [service("plain", { "tailscale.com/proxy-class": "new" })];
  expect(affectedBy(classWithPod({ nodeName: "a" }, "new"), { services })).toEqual(["ts-plain"]);
});

describe("what the operator leaves alone does not restart", () => {
  const tailnet = (reason) => ({
    metadata: { name: "labs" },
    spec: {},
    status: { conditions: [{ type: "TailnetReady", status: "False", reason }] },
  });
  const inLabs = [group({ tailnet: "labs" })];

  test.each([
    [
      "an invalid Service",
      { services: [service("cart", { ...usesClass, "tailscale.com/tags": "bad" })] },
      ["edge"],
    ],
    [
      "a Service being deleted",
      { services: [service("cart", usesClass, { deletionTimestamp: "now" })] },
      ["edge"],
    ],
    [
      "an API server proxy without its ServiceAccount",
      {
        proxyGroups: [
          {
            ...group({ type: "kube-apiserver" }),
            status: { conditions: [{ type: "ProxyGroupReadyCause", reason: "AuthAccountMissing" }] },
          },
        ],
      },
      ["ts-cart"],
    ],
    ["a group without its Tailnet", { proxyGroups: inLabs, tailnets: [] }, ["ts-cart"]],
    [
      "a group whose credentials fail",
      { proxyGroups: inLabs, tailnets: [tailnet("InvalidOAuth")] },
      ["ts-cart"],
    ],
    [
      "but not one whose tailnet is out of reach",
      { proxyGroups: inLabs, tailnets: [tailnet("TailnetUnreachable")] },
      ["edge", "ts-cart"],
    ],
  ])("%s", (_, changes, names) => {
    expect(affectedBy(withCpu("2"), changes)).toEqual(names);
  });

  test("a group that the draft makes invalid", () => {
    expect(affectedBy(classWithPod({ tailscaleContainer: { image: "tailscale/k8s-proxy" } }))).toEqual([
      "ts-cart",
    ]);
  });

  test("the users of a draft that this cluster makes invalid", () => {
    const draft = classWith({ metrics: { enable: true, serviceMonitor: { enable: true } } });
    expect(preview(draft, { serviceMonitorCrd: false })).toMatchObject({
      errors: [{ proxyClass: "example", path: "spec.metrics.serviceMonitor", line: 8 }],
      affected: [],
    });
  });
});

test("drafts are checked against each other, and not against the classes that they replace", () => {
  const onPort = (name, port) => classWith({ staticEndpoints: { nodePort: { ports: [{ port }] } } }, name);
  const ready = {
    ...onPort("a", 30000),
    status: { conditions: [{ type: "ProxyClassReady", status: "True" }] },
  };
  const clashing = (...drafts) =>
    preview(drafts, { proxyClasses: [ready] }).errors.map(({ proxyClass }) => proxyClass);
  expect(clashing(onPort("b", 30000))).toEqual(["b"]);
  expect(clashing(onPort("a", 30001), onPort("b", 30000), onPort("c", 30000))).toEqual(["c"]);
});

describe("warnings", () => {
  const reasons = (...args) => preview(...args).warnings.map(({ reason }) => reason);

  test("are the same whichever operator runs", () => {
    const draft = classWith({ metrics: { enable: true } });
    expect(reasons(draft)).toEqual(["DebugPortOpen"]);
    expect(reasons(draft, { flavor: "official" })).toEqual(["DebugPortOpen"]);
  });

  test("say what could not be previewed", () => {
    expect(reasons(live, { flavor: "none", settings: undefined })).toEqual(["NotPreviewed"]);
  });
});

describe("a group's restart interrupts what it really carries", () => {
  const onGroup = (name, annotations = {}) =>
    service(name, { "tailscale.com/proxy-group": "edge", ...annotations });
  const misspelt = {
    ...member,
    metadata: {
      ...member.metadata,
      finalizers: ["tailscale.com/service-pg-finalizer"],
      annotations: { "tailscale.com/expose": "true", "tailscale.com/proxy-group": "egde" },
    },
  };
  const interrupted = (changes) =>
    preview(withCpu("2"), changes).affected.find(({ name }) => name === "edge").interrupts;
  const ledgerWith = (claim) => ({
    metadata: { namespace: "tailscale", name: "taildeck-ledger-0", labels: { "taildeck/ledger": "true" } },
    data: { [claimKey(claim)]: JSON.stringify({ group: "edge", ...claim }) },
  });

  test.for([
    ["a Service whose annotation has been misspelt since", [misspelt]],
    ["no invalid Service that never served", [member, onGroup("bad", { "tailscale.com/tags": "bad" })]],
    [
      "no duplicate that was refused the name",
      [member, onGroup("twin", { "tailscale.com/hostname": "shop-member" })],
    ],
  ])("%s", ([, services]) => {
    expect(interrupted({ services })).toEqual([reference("member")]);
  });

  test("an Ingress that the ledger names, whatever it asks for now", () => {
    const sites = { "svc:site": siteFor("site.tail1.ts.net", {}) };
    const claim = { tailnet: "", name: "svc:site", kind: "Ingress", holder: "shop/site" };
    const configMaps = [groupConfigMap(group(), "tailscale", { routes: {}, sites }), ledgerWith(claim)];
    expect(interrupted({ configMaps })).toEqual([{ kind: "Ingress", namespace: "shop", name: "site" }]);
  });

  test("an egress Service that has an entry, and none that merely names the group", () => {
    const egress = group({ type: "egress" });
    const backing = backingOf({ group: "edge" });
    const binaryData = { "egress-services": encodeEntries(new Map([[backing.metadata.name, entryOf()]])) };
    const aimedAt = (name) => ({
      annotations: { "tailscale.com/tailnet-ip": "100.64.0.1", "tailscale.com/proxy-group": name },
    });
    const moved = userService(aimedAt("egde"));
    expect(
      interrupted({
        proxyGroups: [egress],
        statefulSets: [groupStatefulSet({ group: egress, proxyClass: live, settings })],
        configMaps: [{ metadata: { namespace: "tailscale", name: "edge-egress-config" }, binaryData }],
        services: [backing, moved, userService({ key: "shop/new", ...aimedAt("edge") })],
      }),
    ).toEqual([referenceTo("Service", moved)]);
  });
});

describe("a group that lacks its static endpoints", () => {
  const direct = (cpu, selector = { edge: "yes" }, ports = [{ port: 30000, endPort: 30001 }]) =>
    classWith({ ...withCpu(cpu).spec, staticEndpoints: { nodePort: { ports, selector } } });
  const ours = groupStatefulSet({ group: group(), proxyClass: direct("1"), settings, newPort: "4000" });
  const adopted = { ...ours, metadata: { ...ours.metadata, annotations: undefined } };
  const node = (labels, type = "ExternalIP") => ({
    metadata: { name: "a", labels },
    status: { addresses: [{ type, address: "192.0.2.1" }] },
  });
  const failed = {
    ...group(),
    status: { conditions: [{ type: "ProxyGroupReady", reason: "ProxyGroupCreationFailed" }] },
  };
  const nodePorts = [0, 1].map((ordinal) => ({
    metadata: childMetadata(group(), "tailscale", `edge-${ordinal}-nodeport`),
    spec: { ports: [{ port: 4000, nodePort: 30000 + ordinal }] },
  }));
  const edited = direct("2");

  test.for([
    ["stays if it was adopted and no node matches", edited, { nodes: [node({})] }, []],
    [
      "stays if no node has an external address",
      edited,
      { nodes: [node({ edge: "yes" }, "InternalIP")] },
      [],
    ],
    ["stays if the ports run out", direct("2", {}, [{ port: 30000 }]), { nodes: [node({})] }, []],
    ["restarts once the draft matches a node", direct("2", {}), { nodes: [node({})] }, ["edge"]],
    ["restarts if Taildeck wrote it last", edited, { nodes: [], statefulSets: [ours] }, ["edge"]],
    ["stays, by its status, if nodes are unknown", edited, { proxyGroups: [failed] }, []],
    ["restarts if nodes are unknown and it has not failed", edited, {}, ["edge"]],
    [
      "restarts if nodes are unknown and the selector changes",
      direct("2", {}),
      { proxyGroups: [failed] },
      ["edge"],
    ],
  ])("%s", ([, draft, changes, names]) => {
    const running = { proxyClasses: [direct("1")], statefulSets: [adopted], services: nodePorts };
    expect(affectedBy(draft, { ...running, ...changes })).toEqual(names);
  });
});

describe("an API server proxy", () => {
  const apiServer = group({ type: "kube-apiserver" });
  const statefulSets = [groupStatefulSet({ group: apiServer, proxyClass: live, settings })];
  const hardened = classWithPod({
    tailscaleContainer: { image: "tailscale/k8s-proxy:v2", securityContext: { runAsNonRoot: true } },
  });

  test.for([
    ["restarts with its class", withCpu("2"), [], ["edge"], []],
    ["needs no privileges", hardened, [], ["edge"], []],
    [
      "shares a class that does not suit the others",
      hardened,
      [cart],
      ["edge"],
      ["WrongImage", "CannotForward"],
    ],
    [
      "is held back by an init container",
      classWithPod({ tailscaleInitContainer: { image: "init" } }),
      [],
      [],
      ["InvalidForAPIServer"],
    ],
  ])("%s", ([, draft, services, restarted, reasons]) => {
    const { affected, warnings } = preview(draft, { proxyGroups: [apiServer], statefulSets, services });
    expect(affected.filter(({ restarts }) => restarts).map(({ name }) => name)).toEqual(restarted);
    expect(warnings.map(({ reason }) => reason)).toEqual(reasons);
  });

  test("is itself what its restart interrupts", () => {
    expect(preview(withCpu("2"), { proxyGroups: [apiServer], statefulSets }).affected).toMatchObject([
      { interrupts: [{ kind: "ProxyGroup", name: "edge" }] },
    ]);
  });
});

describe("a PeerRelay", () => {
  const relay = { metadata: { name: "east" }, spec: { proxyClass: "example" } };
  const relayOnly = (proxyClass, changes = {}) => ({
    proxyClasses: [proxyClass],
    peerRelays: [relay],
    statefulSets: [relayStatefulSet({ relay, proxyClass, settings })],
    ...changes,
  });

  test("uses the class that it names, but not the default one", () => {
    const candidates = {
      services: [],
      proxyGroups: [],
      peerRelays: [relay, { metadata: { name: "plain" }, spec: {} }],
      settings: { ...settings, defaultProxyClass: "example" },
    };
    expect(usersOfClass("example", candidates)).toEqual([{ kind: "PeerRelay", name: "east" }]);
  });

  test("restarts for a change of its Pod, and is not affected by the rest", () => {
    expect(preview(withCpu("2"), relayOnly(live)).affected).toMatchObject([
      { name: "peerrelay-east", restarts: true },
    ]);
    const rest = { ...live.spec, metrics: { enable: true }, tailscale: { acceptRoutes: true } };
    expect(affectedBy(classWith(rest), relayOnly(live))).toEqual([]);
  });

  test.for([
    ["official", [{ restarts: true }]],
    ["taildeck", []],
  ])("that the official operator wrote last loses a label, or not, under %s", ([flavor, affected]) => {
    const unstamped = relayOnly(classWithPod({ labels: { tier: "gold" } }), { flavor });
    unstamped.statefulSets[0].metadata.annotations = undefined;
    expect(preview(classWithPod({}), unstamped).affected).toMatchObject(affected);
  });

  test.for([
    [[], ["WrongImage"]],
    [[cart], ["WrongImage", "CannotForward"]],
  ])("needs no privileges, unless it shares its class (%#)", ([services, reasons]) => {
    const hardened = classWithPod({
      tailscaleContainer: { image: "tailscale/k8s-proxy:v2", securityContext: { runAsNonRoot: true } },
    });
    const { warnings } = preview(hardened, relayOnly(live, { services, proxyGroups: [] }));
    expect(warnings.map(({ reason }) => reason)).toEqual(reasons);
  });
});

describe("under a brake", () => {
  const paused = (object) => ({
    ...object,
    metadata: {
      ...object.metadata,
      annotations: { ...object.metadata.annotations, "taildeck/paused": "true" },
    },
  });
  const edited = withCpu("2");
  const limited = (maxRestarts) => ({ settings: { ...settings, maxRestarts } });
  const onStaging = {
    proxyGroups: [group({ tailnet: "staging" })],
    tailnets: [paused({ metadata: { name: "staging" }, spec: {} })],
  };
  const both = ["edge", "ts-cart"];

  test.for([
    ["a paused Service", edited, { services: [paused(cart)] }, ["edge"], ["cart"], []],
    ["a paused group", edited, { proxyGroups: [paused(group())] }, ["ts-cart"], ["edge"], []],
    ["a paused Service on a group", edited, { services: [cart, paused(member)] }, both, [], []],
    ["a paused Tailnet", edited, onStaging, ["ts-cart"], ["edge"], []],
    ["a class that stays paused", paused(edited), {}, [], ["edge", "cart"], ["Paused"]],
    ["a class that is resumed", edited, { proxyClasses: [paused(live)] }, both, [], ["Resumes"]],
    ["the official operator, which knows no pause", paused(edited), { flavor: "official" }, both, [], []],
    ["a limit that all fit in", edited, limited(2), both, [], []],
    ["a lower limit", edited, limited(1), both, [], ["RolloutLimited"]],
    ["a halt", edited, { ...limited(2), haltedBy: proxyOf(plain) }, both, [], ["RolloutHalted"]],
  ])("%s", ([, draft, changes, affected, held, reasons]) => {
    const result = preview(draft, changes);
    expect(result.affected.map(({ name }) => name)).toEqual(affected);
    expect(result.paused.map(({ name }) => name)).toEqual(held);
    expect(result.warnings.map(({ reason }) => reason)).toEqual(reasons);
  });
});

describe("a warning is given only if it concerns a user", () => {
  const site = (annotations) => ({
    metadata: { namespace: "shop", name: "site", uid: "site", labels: usesClass, annotations },
    spec: {
      ingressClassName: "tailscale",
      defaultBackend: { service: { name: "web", port: { number: 80 } } },
    },
  });
  const forwarding = site({ "tailscale.com/experimental-forward-cluster-traffic-via-ingress": "true" });
  const egress = service("db", {
    ...usesClass,
    "tailscale.com/expose": "",
    "tailscale.com/tailnet-ip": "100.64.0.1",
  });
  const draft = classWith({
    metrics: { enable: true },
    statefulSet: { pod: { tailscaleContainer: { securityContext: { capabilities: { drop: ["ALL"] } } } } },
  });

  test.for([
    ["nothing", {}, ["PriorityClassErased", "DebugPortOpen", "CannotForward"]],
    ["an Ingress", { ingresses: [site()] }, ["PriorityClassErased", "DebugPortOpen"]],
    ["an Ingress that forwards", { ingresses: [forwarding] }, ["PriorityClassErased", "CannotForward"]],
    [
      "an Ingress and a Service",
      { ingresses: [site()], services: [cart] },
      ["PriorityClassErased", "DebugPortOpen", "CannotForward"],
    ],
    ["an egress Service", { services: [egress] }, ["PriorityClassErased", "CannotForward"]],
    ["a group", { proxyGroups: [group()] }, ["DebugPortOpen", "CannotForward"]],
  ])("used by %s", ([, users, reasons]) => {
    const surroundings = {
      services: [],
      proxyGroups: [],
      settings: { ...settings, priorityClassName: "high" },
    };
    expect(preview(draft, { ...surroundings, ...users }).warnings.map(({ reason }) => reason)).toEqual(
      reasons,
    );
  });
});

test("one Pod is tried for each shape of proxy that restarts, or a sample if the class has no proxy", () => {
  const till = service("till", usesClass);
  const fleet = { services: [cart, till], statefulSets: [...cluster.statefulSets, proxyOf(till, live)] };
  const tried = (...args) =>
    preview(...args).trialPods.map(({ parentKind, pod }) => [
      parentKind,
      pod.spec.containers[0].resources.requests.cpu,
    ]);
  expect(tried(withCpu("2"), fleet)).toEqual([
    ["ProxyGroup", "2"],
    ["Service", "2"],
  ]);
  expect(tried(live, fleet)).toEqual([]);
  expect(tried(withCpu("2"), { services: [], proxyGroups: [] })).toEqual([[undefined, "2"]]);
});
