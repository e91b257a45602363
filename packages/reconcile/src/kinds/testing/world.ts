// A Service, its proxies and its tailnet, all well. A test breaks one thing and reads the diagnosis.

import { range } from "es-toolkit";
import { planProxies } from "../../cluster/planner.ts";
import { viewOfSnapshot } from "../../cluster/view.ts";
import { indexDevices, indexServices } from "../../health/evidence.ts";
import { hopsOf } from "../../health/path.ts";
import { diagnoseProxy } from "../../health/proxy.ts";
import { keyOf } from "../../kubernetes/objects.ts";
import { officialSettings } from "../../official/deployment.ts";
import { routeBetween } from "../../proxy/formats/ingress-routes.ts";
import { diagnoseGroup } from "../proxy-group/health.ts";
import { proxyGroupPlanner } from "../proxy-group/plan.ts";
import { assessHaEgress } from "../service/health-egress.ts";
import { assessHaService } from "../service/health-on-group.ts";
import { assessStandalone } from "../service/health-standalone.ts";
import { servicePlanner } from "../service/plan.ts";

export const now = Date.parse("2026-01-02T12:00:00Z");
export const longAgo = "2026-01-01T00:00:00.000Z";
export const unreadable = { reason: "TailnetUnreachable", message: "It cannot be read.", fix: "Wait." };
export const route = routeBetween(["100.100.0.1"], ["10.96.0.9"]);

const exposed = { "tailscale.com/expose": "true" };
const settings = officialSettings({}, "tailscale", () => undefined);

export const clock = { now, graceMs: 120_000 };

export const ownedBy = (...ownerRefs) => ({
  "tailscale.com/owner-references": JSON.stringify({ ownerRefs }),
});

function replica(ordinal) {
  const [name, podIp] = [`edge-${ordinal}`, `10.1.0.${ordinal}`];
  return {
    ordinal,
    name,
    changedAt: 0,
    pod: {
      metadata: { namespace: "tailscale", name, uid: `uid-${ordinal}`, creationTimestamp: longAgo },
      spec: { nodeName: "node-a", containers: [] },
      status: { conditions: [{ type: "Ready", status: "True" }], podIPs: [{ ip: podIp }] },
    },
    config: {
      loginUrl: "https://control.example.com",
      hostname: "shop-web",
      acceptRoutes: false,
      advertiseServices: ["svc:shop-web"],
    },
    state: {
      podUid: `uid-${ordinal}`,
      deviceId: `n${ordinal}`,
      fqdn: `${name}.tail1.ts.net`,
      addresses: [`100.64.0.${ordinal}`],
      wantsNewKey: false,
      profile: { nodeId: `n${ordinal}`, dnsSuffix: "tail1.ts.net", advertised: new Set(["svc:shop-web"]) },
      applied: { routes: { "svc:shop-web": route }, podIPv4: podIp },
    },
  };
}

export function world(replicaCount = 2) {
  const replicas = range(replicaCount).map(replica);
  return {
    service: {
      metadata: {
        namespace: "shop",
        name: "web",
        creationTimestamp: longAgo,
        annotations: {},
        finalizers: ["tailscale.com/service-pg-finalizer"],
      },
      spec: {
        clusterIP: "10.96.0.9",
        clusterIPs: ["10.96.0.9"],
        selector: { app: "web" },
        ports: [{ port: 80 }],
      },
    },
    endpoints: [{ addresses: ["10.2.0.1"], conditions: { ready: true } }],
    /** The Service's EndpointSlices, where one with `endpoints` for port 80 will not do. */
    slices: undefined,
    backendPods: [],
    networkPolicies: [],
    otherServices: [],
    group: {
      metadata: { name: "edge", generation: 1, creationTimestamp: longAgo },
      spec: { type: "ingress", replicas: replicaCount },
    },
    statefulSet: {
      metadata: { namespace: "tailscale", name: "edge", generation: 1, creationTimestamp: longAgo },
      spec: {
        template: {
          metadata: { annotations: { "tailscale.com/operator-last-set-cluster-ip": "10.96.0.9" } },
        },
      },
      status: { observedGeneration: 1, currentRevision: "a", updateRevision: "a" },
    },
    replicas,
    /** The name of a ProxyClass that everything asks for, and the classes that exist. */
    className: undefined,
    proxyClasses: [],
    routes: { "svc:shop-web": route },
    target: { kind: "clusterIp", value: "10.96.0.9" },
    tags: ["tag:k8s"],
    changedAt: 0,
    readAt: now,
    /** By source. */
    gaps: {},
    devices: replicas.map(({ state }) => ({
      nodeId: state.deviceId,
      name: state.fqdn,
      addresses: state.addresses,
      tags: ["tag:k8s"],
      connectedToControl: true,
    })),
    services: [
      {
        name: "svc:shop-web",
        addrs: ["100.100.0.1"],
        ports: ["do-not-validate"],
        tags: ["tag:k8s"],
        annotations: ownedBy({ operatorID: "us" }),
      },
    ],
    hosts: replicas.map(({ state }) => ({
      nodeId: state.deviceId,
      approvalLevel: "approved:auto",
      configured: "ready",
    })),
  };
}

export const slice = (endpoints, fields) => ({
  metadata: { name: "web-1" },
  addressType: "IPv4",
  ports: [{ name: "", port: 8080, protocol: "TCP" }],
  endpoints,
  ...fields,
});

function networkOf(w) {
  const services = w.clusterServices ?? [w.service, ...w.otherServices];
  return {
    service: (key) => services.find(({ metadata }) => key === keyOf(metadata)),
    servicesWithClusterIp: (ip) => services.filter(({ spec }) => spec.clusterIP === ip),
    slicesOf: (key) => (w.unready?.includes(key) ? [] : (w.slices ?? [slice(w.endpoints)])),
    seesPods: w.seesPods ?? true,
    podsAt: (ip) => w.backendPods.filter(({ ips }) => ips.includes(ip)),
    policiesIn: (namespace) => w.networkPolicies.filter(({ metadata }) => metadata.namespace === namespace),
    labelsOfNamespace: (name) => ({ "kubernetes.io/metadata.name": name }),
  };
}

export function common(w) {
  const reading = (source, value) =>
    w.gaps[source] ? { unreadable: w.gaps[source] } : { value, at: w.readAt };
  const tailnet = {
    name: "(default)",
    devices: reading("devices", indexDevices(w.devices)),
    services: reading("services", indexServices(w.services)),
    hostsOf: () => reading("hosts", w.hosts),
  };
  return {
    ...w,
    tailnet,
    network: networkOf(w),
    exposureOf: () => w.exposure,
    proxy: w.statefulSet && diagnoseProxy(w, tailnet, clock),
  };
}

/** Plans the object in a cluster that has the world's group and classes. `annotations` are defaults. */
export function planned(w, planner, object, annotations = {}) {
  const { proxyClasses, nodes, serviceAccounts, className } = w;
  const asking = (each) => ({ ...each, spec: { proxyClass: className, ...each.spec } });
  const lists = {
    proxyGroups: w.group ? [w.group] : [],
    services: w.clusterServices,
    tailnets: [],
    proxyClasses,
    nodes,
    serviceAccounts,
  };
  const view = viewOfSnapshot(lists, { ...settings, defaultProxyClass: className });
  const metadata = { ...object.metadata, annotations: { ...annotations, ...object.metadata.annotations } };
  return { plan: planProxies(planner, asking({ ...object, metadata }), view), sources: view.sources };
}

export function groupOf(w, evidence = common(w)) {
  return w.group && diagnoseGroup({ ...evidence, ...planned(w, proxyGroupPlanner, w.group) }, clock);
}

export function outcome(assessment) {
  const { status, reason, message, fix } = assessment.verdict;
  const failing = hopsOf(assessment).filter((hop) => hop.failing);
  return {
    ...assessment,
    message,
    fix,
    summary: [
      `${status}/${reason}`,
      ...failing.map(({ kind, name }) => (kind === "replica" ? name : kind)),
    ].join(" "),
  };
}

export function assessHa(w) {
  const evidence = common(w);
  const group = groupOf(w, evidence);
  const placements = group ? Object.entries(w.routes).map(([name, route]) => ({ group, name, route })) : [];
  const { plan } = planned(w, servicePlanner, w.service, { ...exposed, "tailscale.com/proxy-group": "edge" });
  return outcome(assessHaService({ ...evidence, plan, group, placements, operatorId: "us" }, clock));
}

export function assessAsHaEgress(w) {
  const { network, exposureOf, ...evidence } = common(w);
  const group = groupOf(w, evidence);
  const carrier = group?.group.spec.type === "egress" ? group : undefined;
  const { plan } = planned(w, servicePlanner, w.service);
  return outcome(
    assessHaEgress({ carrier, ...w, plan, network, exposureOf, group, groupName: "egress" }, clock),
  );
}

export function assessAsStandalone(w) {
  const { kind, value } = w.target;
  const asking = {
    tailnetIp: { "tailscale.com/tailnet-ip": value },
    tailnetFqdn: { "tailscale.com/tailnet-fqdn": value },
  };
  return outcome(
    assessStandalone(
      { ...common(w), ...planned(w, servicePlanner, w.service, asking[kind] ?? exposed) },
      clock,
    ),
  );
}

export function notReady(replica, status = {}) {
  replica.pod.status = { ...replica.pod.status, conditions: [{ type: "Ready", status: "False" }], ...status };
}

export function inContainerState(replica, state, lastState) {
  notReady(replica, {
    containerStatuses: [{ name: "tailscale", image: "tailscale:v1", restartCount: 3, state, lastState }],
  });
}

/** As before the operator has published it. */
export function unpublish(w) {
  Object.assign(w, { routes: {}, services: [], hosts: [] });
  for (const { state, config } of w.replicas) {
    state.profile.advertised.clear();
    state.applied.routes = {};
    config.advertiseServices = [];
  }
}
