import { isEqual } from "es-toolkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { severity } from "./health.ts";
import {
  assessHa,
  gap,
  inContainerState,
  longAgo,
  notReady,
  now,
  ownedBy,
  route,
  unpublish,
  world,
} from "./testing/world.ts";

const justNow = now - 10_000;
const annotate = (w, key, value) =>
  Object.assign(w.service.metadata.annotations, { [`tailscale.com/${key}`]: value });
const report = (object, condition) =>
  Object.assign(object, { status: { conditions: [{ status: "False", ...condition }] } });
const both =
  (...changes) =>
  (w) => {
    for (const change of changes) change(w);
  };
const set = (fields) => (w) => Object.assign(w, fields);
const inReplica = (fields) => (w) => Object.assign(w.replicas[1], fields);
const inState = (fields) => (w) => Object.assign(w.replicas[1].state, fields);
const inPublished = (fields) => (w) => Object.assign(w.services[0], fields);
const inDevice = (fields) => (w) => Object.assign(w.devices[1], fields);
const inHost = (fields) => (w) => Object.assign(w.hosts[1], fields);
const waitingFor = (reason) => (w) =>
  inContainerState(w.replicas[1], { waiting: { reason, message: "the kubelet's words" } });
const rollingOut = (w) => Object.assign(w.statefulSet.status, { updateRevision: "b" });
const noFinalizer = (w) => Object.assign(w.service.metadata, { finalizers: [] });
const recent = set({ changedAt: justNow });
const readEarlier = set({ readAt: justNow - 1 });
const noPod = inReplica({ pod: undefined });
const shared = { annotations: ownedBy({ operatorID: "us" }, { operatorID: "them" }) };

// Each row: what is wrong, how it is made so, the verdict with its failing hops, whether it serves, and some of its words.
const cases = [
  [
    "a new Pod that has logged in before it is reported ready",
    both(
      (w) => notReady(w.replicas[1]),
      (w) =>
        Object.assign(w.replicas[1].pod.metadata, { creationTimestamp: new Date(justNow).toISOString() }),
    ),
    "Progressing/ReplicaStarting edge-1",
    true,
    "starting",
  ],
  [
    "a group on its way out",
    (w) => Object.assign(w.group.metadata, { deletionTimestamp: longAgo }),
    "Degraded/ProxyGroupNotFound edge",
    true,
    "being deleted",
  ],
  ["no group", set({ group: undefined }), "Down/ProxyGroupNotFound edge", false, '"edge"'],
  [
    "an egress group",
    both(unpublish, (w) => Object.assign(w.group.spec, { type: "egress" })),
    "Down/ProxyGroupWrongType edge",
    false,
    "egress",
  ],
  [
    "an unusable Tailnet",
    set({ unusable: { ...gap, reason: "TailnetUnusable" } }),
    "Degraded/TailnetUnusable tailnet",
    true,
    "keeps running",
  ],
  [
    "a group without its class",
    both(unpublish, set({ statefulSet: undefined, class: { name: "fast" } })),
    "Down/ProxyClassNotFound edge",
    false,
    '"fast"',
  ],
  [
    "a group that is never created",
    both(unpublish, set({ statefulSet: undefined })),
    "Down/OperatorNotResponding edge",
    false,
    "create the proxies",
  ],
  [
    "a group that gets no auth key",
    both(unpublish, set({ statefulSet: undefined }), (w) =>
      report(w.group, {
        type: "ProxyGroupReady",
        reason: "ProxyGroupCreationFailed",
        observedGeneration: 1,
        message: "refused tskey-auth-abc",
      }),
    ),
    "Down/ProvisioningFailed edge",
    false,
    "refused [redacted]",
  ],
  [
    "a group of too many replicas",
    both(unpublish, set({ statefulSet: undefined }), (w) => Object.assign(w.group.spec, { replicas: 101 })),
    "Down/ProxyGroupInvalid edge",
    false,
    "101",
  ],

  [
    "an invalid new Service",
    both(unpublish, (w) => annotate(w, "tags", "k8s")),
    "Down/InvalidService service",
    false,
    "must start with 'tag:'",
  ],
  [
    "an invalid edit",
    (w) => annotate(w, "hostname", "a_b"),
    "Degraded/InvalidService service",
    true,
    "keeps running",
  ],
  [
    "a duplicate next door",
    both(unpublish, set({ rival: { kind: "Service", namespace: "shop", name: "old", holds: true } })),
    "Down/DuplicateHostname service",
    false,
    "The Service old",
  ],
  [
    "a duplicate elsewhere",
    set({ rival: { kind: "Service", namespace: "bank", name: "old", holds: false } }),
    "Degraded/DuplicateHostname service",
    true,
    "A Service in another namespace also",
  ],
  [
    "a Service just made",
    both(unpublish, noFinalizer, recent),
    "Progressing/WaitingForOperator service",
    false,
    "take up",
  ],
  [
    "a Service that nobody takes up",
    both(unpublish, noFinalizer),
    "Down/OperatorNotResponding service",
    false,
    "take up",
  ],

  [
    "a name made by hand",
    both(unpublish, noFinalizer, set({ services: [{ name: "svc:shop-web" }] })),
    "Down/NameTaken tailscaleService",
    false,
    "no Kubernetes operator",
  ],
  [
    "a name that an API server proxy has",
    both(
      unpublish,
      set({
        services: [
          {
            name: "svc:shop-web",
            annotations: ownedBy({ operatorID: "them", resource: { kind: "ProxyGroup" } }),
          },
        ],
      }),
    ),
    "Down/NameTaken tailscaleService",
    false,
    "API server proxy",
  ],
  [
    "a name that only the operator can see to be taken",
    both(unpublish, noFinalizer, set({ gaps: { services: gap } }), (w) =>
      report(w.service, {
        type: "TailscaleIngressSvcValid",
        message: "error ensuring ownership of Tailscale Service shop-web: no",
      }),
    ),
    "Down/NameTaken tailscaleService",
    false,
    "someone else",
  ],
  [
    "a write that is due",
    both(unpublish, recent),
    "Progressing/Publishing tailscaleService",
    false,
    "about to create",
  ],
  [
    "a write that never came",
    unpublish,
    "Down/ControlRefused tailscaleService",
    false,
    "not managed to create",
  ],
  [
    "a Tailscale Service deleted under us",
    set({ services: [] }),
    "Down/ControlRefused tailscaleService",
    false,
    "svc:shop-web",
  ],
  [
    "a Tailscale Service at a new address",
    inPublished({ addrs: ["100.100.0.2"] }),
    "Down/OperatorNotResponding tailscaleService",
    false,
    "route",
  ],
  [
    "tags that never changed",
    set({ tags: ["tag:new"] }),
    "Degraded/ControlRefused tailscaleService",
    true,
    "from tag:k8s to tag:new",
  ],
  [
    "a rename under way",
    both(recent, (w) => annotate(w, "hostname", "new")),
    "Progressing/Publishing tailscaleService",
    true,
    "svc:new",
  ],
  [
    "other clusters' tags",
    inPublished({ ...shared, tags: ["tag:eu"] }),
    "Degraded/ClustersDisagree tailscaleService",
    true,
    "tag:eu",
  ],
  [
    "other clusters' ports",
    inPublished({ ...shared, ports: ["tcp:443"] }),
    "Degraded/ClustersDisagree tailscaleService",
    true,
    "tcp:443",
  ],

  ["a Pod that was killed", noPod, "Degraded/ReplicaGone edge-1", true, "1 of 2 replicas is up"],
  [
    "a Pod that is evicted",
    (w) => notReady(w.replicas[1], { phase: "Failed", message: "low on memory" }),
    "Degraded/ReplicaGone edge-1",
    true,
    "low on memory",
  ],
  ["a Pod on a lost node", (w) => notReady(w.replicas[1]), "Degraded/ReplicaNotReady edge-1", true, "node-a"],
  [
    "a Pod being replaced",
    both(rollingOut, inReplica({ pod: undefined, changedAt: justNow })),
    "Progressing/RollingOut edge-1",
    true,
    "template changed",
  ],
  [
    "a Pod being replaced by a revert",
    both(
      (w) => Object.assign(w.statefulSet.status, { replicas: 1 }),
      inReplica({ pod: undefined, changedAt: justNow }),
    ),
    "Progressing/RollingOut edge-1",
    true,
    "template changed",
  ],
  ["a rollout that is stuck", both(rollingOut, noPod), "Degraded/ReplicaGone edge-1", true, "does not exist"],
  [
    "a first Pod",
    inReplica({ pod: undefined, state: undefined, changedAt: justNow }),
    "Progressing/ReplicaStarting edge-1",
    true,
    "starting",
  ],
  [
    "no PriorityClass",
    both(noPod, set({ missingPriorityClass: "high" })),
    "Degraded/PriorityClassMissing edge-1",
    true,
    '"high"',
  ],
  [
    "a quota",
    both(
      noPod,
      set({
        failedCreate: {
          metadata: {},
          message: "create Pod edge-1 in StatefulSet edge failed error: exceeded quota",
        },
      }),
    ),
    "Degraded/PodCannotBeCreated edge-1",
    true,
    "created: exceeded quota.",
  ],
  [
    "no node",
    (w) =>
      notReady(w.replicas[1], {
        conditions: [{ type: "PodScheduled", status: "False", message: "0/3 nodes" }],
      }),
    "Degraded/PodUnschedulable edge-1",
    true,
    "0/3 nodes",
  ],
  ["no image", waitingFor("ImagePullBackOff"), "Degraded/ImagePullFailed edge-1", true, "tailscale:v1"],
  [
    "a bad container",
    waitingFor("CreateContainerConfigError"),
    "Degraded/ContainerCannotStart edge-1",
    true,
    "the kubelet's words",
  ],
  [
    "too little memory",
    (w) =>
      inContainerState(
        w.replicas[1],
        { waiting: { reason: "CrashLoopBackOff" } },
        { terminated: { reason: "OOMKilled", exitCode: 137 } },
      ),
    "Degraded/ReplicaCrashing edge-1",
    true,
    "out of memory",
  ],
  [
    "a refused key, then a crash",
    both(waitingFor("CrashLoopBackOff"), inState({ wantsNewKey: true })),
    "Degraded/LoginFailed edge-1",
    true,
    "new auth key",
  ],
  [
    "state left by an earlier Pod",
    inState({ podUid: "earlier" }),
    "Degraded/LoginFailed edge-1",
    true,
    "has not logged in",
  ],
  [
    "a login under way",
    both(inState({ podUid: "earlier" }), inReplica({ changedAt: justNow })),
    "Progressing/LoggingIn edge-1",
    true,
    "logging in",
  ],
  ["a removed device", (w) => w.devices.pop(), "Degraded/DeviceRemoved edge-1", true, "edge-1.tail1.ts.net"],
  [
    "an unapproved device",
    inDevice({ authorized: false }),
    "Degraded/DeviceNotApproved edge-1",
    true,
    "awaits approval",
  ],
  [
    "an offline device",
    inDevice({ connectedToControl: false, lastSeen: longAgo }),
    "Degraded/DeviceOffline edge-1",
    true,
    "not connected",
  ],
  [
    "a device of unknown connectivity",
    inDevice({ connectedToControl: undefined }),
    "Unknown/ConnectivityUnknown edge-1",
    true,
    "does not say",
  ],

  ["no Pod behind it", set({ endpoints: [] }), "Down/NoReadyEndpoints endpoints", false, "app=web"],
  [
    "no ready Pod behind it",
    set({ endpoints: [{ addresses: ["10.2.0.1"], conditions: { ready: false } }] }),
    "Down/NoReadyEndpoints endpoints",
    false,
    "none is ready",
  ],
  ["no rules", inState({ applied: undefined }), "Degraded/RouteNotApplied edge-1", true, "ConfigMap"],
  [
    "rules for another Pod address",
    inState({ applied: { routes: { "svc:shop-web": route }, podIPv4: "10.9.9.9" } }),
    "Degraded/RouteNotApplied edge-1",
    true,
    "forwarding",
  ],
  [
    "rules that are due",
    both(recent, inState({ applied: undefined })),
    "Progressing/RouteNotApplied edge-1",
    true,
    "once a minute",
  ],
  [
    "told but silent",
    (w) => w.replicas[1].state.profile.advertised.clear(),
    "Degraded/NotAdvertising edge-1",
    true,
    "its config says to",
  ],
  [
    "never told",
    both(
      (w) => w.replicas[1].state.profile.advertised.clear(),
      inReplica({ config: { advertiseServices: [] } }),
    ),
    "Degraded/OperatorNotResponding edge-1",
    true,
    "tell Pod edge-1",
  ],
  [
    "an unapproved host",
    inHost({ approvalLevel: "not-approved" }),
    "Degraded/HostNotApproved edge-1",
    true,
    "not approved",
  ],
  [
    "a host in a state that we do not know",
    inHost({ configured: "draining" }),
    "Degraded/HostNotReady edge-1",
    true,
    "draining",
  ],
  ["no host listed", set({ hosts: [] }), "Down/HostNotReady edge-0 edge-1", false, "does not list"],

  [
    "devices that cannot be read",
    set({ gaps: { devices: gap } }),
    "Unknown/TailnetUnreachable tailnet edge-0 edge-1",
    null,
    gap.message,
  ],
  [
    "Services that cannot be read",
    set({ gaps: { services: gap } }),
    "Unknown/TailnetUnreachable tailscaleService",
    null,
    gap.message,
  ],
  [
    "hosts that cannot be read",
    set({ gaps: { hosts: gap } }),
    "Unknown/TailnetUnreachable edge-0 edge-1",
    null,
    gap.message,
  ],
  [
    "a list from before it was published",
    both(recent, readEarlier, set({ services: [] })),
    "Progressing/AwaitingTailnet tailscaleService",
    null,
    "Asking",
  ],
  [
    "a list from before the Pod logged in",
    both(readEarlier, inReplica({ changedAt: justNow }), (w) => w.devices.pop()),
    "Progressing/AwaitingTailnet edge-1",
    true,
    "Asking",
  ],
  [
    "a device that is still connecting",
    both(inReplica({ changedAt: justNow }), inDevice({ connectedToControl: false })),
    "Progressing/AwaitingTailnet edge-1",
    true,
    "Asking",
  ],
  [
    "hosts from before they advertised",
    both(recent, readEarlier, inHost({ approvalLevel: "not-approved" })),
    "Progressing/AwaitingTailnet edge-1",
    true,
    "Asking",
  ],
];

function assessWith(...changes) {
  const w = world();
  both(...changes)(w);
  return assessHa(w);
}

test("a Service with a whole path is Healthy", () => {
  expect(assessWith()).toMatchObject({
    summary: "Healthy/Healthy",
    serving: true,
    applied: true,
    replicas: { ready: 2, desired: 2 },
    dnsName: "shop-web.tail1.ts.net",
    addresses: ["100.100.0.1"],
  });
});

test.for(cases)("%s", ([, change, summary, serving, words]) => {
  const result = assessWith(change);
  expect(result).toMatchObject({ summary, serving, message: expect.stringContaining(words) });
  expect(result.fix === "").toBe(summary.startsWith("Progressing"));
});

test.for([
  [
    "a stale condition",
    (w) => report(w.service, { type: "TailscaleIngressSvcValid", message: "invalid Service: mended since" }),
  ],
  ["an endpoint that does not state its readiness", set({ endpoints: [{ addresses: ["10.2.0.1"] }] })],
  ["an old failure to create a Pod", set({ failedCreate: { metadata: {}, message: "exceeded quota" } })],
  ["other clusters that agree", inPublished(shared)],
  ["the same name in capitals", (w) => annotate(w, "hostname", "Shop-Web")],
  ["default tags that are unknown", set({ tags: undefined })],
])("%s is no fault", ([, change]) => {
  expect(assessWith(change).summary).toBe("Healthy/Healthy");
});

test("what holds back a serving group is a warning for its Services", () => {
  expect(assessWith(set({ class: { name: "gone" } }))).toMatchObject({
    summary: "Healthy/Healthy",
    warnings: [{ reason: "ProxyClassNotFound" }],
  });
});

test("so is a group's lack of static endpoints, with a fix of its own", () => {
  const message = "could not find static endpoints for replica";
  const failed = {
    type: "ProxyGroupReady",
    reason: "ProxyGroupCreationFailed",
    observedGeneration: 1,
    message,
  };
  expect(assessWith((w) => report(w.group, failed))).toMatchObject({
    summary: "Healthy/Healthy",
    warnings: [{ reason: "StaticEndpointsUnavailable", fix: expect.stringContaining("ExternalIP") }],
  });
});

test("faults together are never Healthy, are marked on the path, and are Down only if nothing serves", async () => {
  // Two changes to one object could undo each other, so each fault is taken whole from a world of its own.
  const patchOf = (change) => {
    const [whole, broken] = [world(), world()];
    change(broken);
    return Object.fromEntries(Object.entries(broken).filter(([key, value]) => !isEqual(value, whole[key])));
  };
  await fc.assert(
    fc.property(fc.shuffledSubarray(cases, { minLength: 1, maxLength: 3 }), (picked) => {
      const { verdict, summary, serving } = assessWith(...picked.map(([, change]) => set(patchOf(change))));
      expect(severity(verdict.status)).toBeLessThan(severity("Healthy"));
      expect(summary).toContain(" ");
      if (verdict.status === "Down") expect(serving).toBe(false);
    }),
    { seed: 20260102, numRuns: 1_000 },
  );
});
