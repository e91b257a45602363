import { describe, expect, test } from "vitest";
import { settings } from "../class/testing/fixtures.ts";
import { planProxies } from "../cluster/planner.ts";
import { viewOfSnapshot } from "../cluster/view.ts";
import { planners } from "./planners.ts";

const backend = {
  metadata: { namespace: "shop", name: "web" },
  spec: { clusterIP: "10.0.0.9", ports: [{ port: 80 }] },
};
const exposed = { "tailscale.com/expose": "true" };
const paused = { "taildeck/paused": "true" };

/** A valid object of each kind, and a change that makes it invalid. */
const samples = {
  Service: [{ annotations: exposed, spec: { clusterIP: "10.0.0.1" } }, { spec: { clusterIP: "None" } }],
  Ingress: [
    {
      spec: {
        ingressClassName: "tailscale",
        defaultBackend: { service: { name: "web", port: { number: 80 } } },
      },
    },
    { annotations: { "tailscale.com/tags": "bad" } },
  ],
  Connector: [{ spec: { exitNode: true } }, { spec: { replicas: 101 } }],
  ProxyGroup: [{ spec: { type: "ingress" } }, { spec: { replicas: 101 } }],
  Recorder: [{ spec: { enableUI: true } }, { spec: { enableUI: false } }],
  PeerRelay: [{ spec: {} }, { spec: { replicas: 101 } }],
};

function plan(kind, { annotations, spec, ...metadata } = {}, cluster = {}) {
  const [sample] = samples[kind];
  const planner = planners[kind];
  const object = {
    metadata: {
      name: "one",
      uid: "uid",
      namespace: planner.kind.isNamespaced ? "shop" : undefined,
      annotations: { ...sample.annotations, ...annotations },
      ...metadata,
    },
    spec: { ...sample.spec, ...spec },
  };
  const lists = { services: [backend], tailnets: [], ...cluster };
  lists[planner.kind.listName] = [...(lists[planner.kind.listName] ?? []), object];
  return planProxies(planner, object, viewOfSnapshot(lists, settings));
}

describe.for(Object.keys(planners))("a %s", (kind) => {
  const { classNameOf, isNamespaced, replicasOf } = planners[kind].kind;

  test("gets its StatefulSet if it is valid", () => {
    const replicas = replicasOf(samples[kind][0]);
    expect(plan(kind)).toMatchObject({
      action: "apply",
      tags: ["tag:k8s"],
      statefulSet: { spec: { replicas } },
    });
  });

  test("is blocked by its own spec", () => {
    expect(plan(kind, samples[kind][1])).toMatchObject({
      reason: "InvalidSpec",
      violations: [expect.any(String)],
    });
  });

  test("loses its proxies when it is deleted, but not while it is paused", () => {
    expect(plan(kind, { deletionTimestamp: "now" })).toEqual({ action: "remove" });
    expect(plan(kind, { deletionTimestamp: "now", annotations: paused })).toMatchObject({
      reason: "Paused",
      by: { kind, name: "one" },
    });
  });

  test("waits for a missing class, if classes apply to it", () => {
    const named = { annotations: { "tailscale.com/proxy-class": "gone" }, spec: { proxyClass: "gone" } };
    expect(plan(kind, named).choice).toEqual(classNameOf && { state: "missing", name: "gone" });
  });

  test("waits for a Tailnet that is missing or paused, if it can name one", () => {
    const tailnets = [{ metadata: { name: "labs", annotations: paused }, spec: {} }];
    const reasons = [[], tailnets].map(
      (each) => plan(kind, { spec: { tailnet: "labs" } }, { tailnets: each }).reason,
    );
    expect(reasons).toEqual(isNamespaced ? [undefined, undefined] : ["TailnetUnavailable", "Paused"]);
  });
});

describe.for(["Service", "Ingress"])("a %s that asks for a group", (kind) => {
  const edge = (spec = {}, status = "True", annotations = {}) => ({
    metadata: { name: "edge", annotations },
    spec: { type: "ingress", ...spec },
    status: { conditions: [{ type: "ProxyGroupAvailable", status }] },
  });

  test.for([
    ["that runs", [edge()], { action: "useGroup" }],
    ["that does not exist", [], { reason: "GroupNotFound", group: "edge" }],
    ["of another type", [edge({ type: "egress" })], { reason: "InvalidRequest", wrongType: "egress" }],
    ["that is down", [edge({}, "False")], { reason: "GroupUnavailable" }],
    ["without its Tailnet", [edge({ tailnet: "labs" })], { reason: "TailnetUnavailable", tailnet: "labs" }],
    [
      "that is paused",
      [edge({}, "True", paused)],
      { reason: "Paused", by: { kind: "ProxyGroup", name: "edge" } },
    ],
  ])("%s", ([, proxyGroups, expected]) => {
    expect(
      plan(kind, { annotations: { "tailscale.com/proxy-group": "edge" } }, { proxyGroups }),
    ).toMatchObject(expected);
  });
});

test("an Ingress gets no proxy before it has a backend, and keeps the one that it has", () => {
  const statefulSets = [plan("Ingress").statefulSet];
  expect(plan("Ingress", {}, { services: [] }).reason).toBe("NoBackends");
  expect(plan("Ingress", {}, { services: [], statefulSets }).action).toBe("apply");
});

test("a kube-apiserver group in auth mode waits for the chart's ServiceAccount", () => {
  const account = { metadata: { namespace: "tailscale", name: "kube-apiserver-auth-proxy" } };
  const reasonWith = (serviceAccounts) =>
    plan("ProxyGroup", { spec: { type: "kube-apiserver" } }, { serviceAccounts }).reason;
  expect([reasonWith([]), reasonWith([account])]).toEqual(["AuthAccountMissing", undefined]);
});

test("a PeerRelay whose class is missing keeps its StatefulSet, and gets no more replicas", () => {
  const statefulSets = [plan("PeerRelay").statefulSet];
  expect(plan("PeerRelay", { spec: { proxyClass: "gone", replicas: 3 } }, { statefulSets })).toMatchObject({
    action: "apply",
    statefulSet: undefined,
    layout: { wanted: 1 },
    unreadyClass: { choice: { state: "missing" } },
  });
});
