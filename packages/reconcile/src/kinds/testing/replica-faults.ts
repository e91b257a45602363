import {
  both,
  inDevice,
  inHost,
  inReplica,
  inState,
  justNow,
  noPod,
  readEarlier,
  recent,
  rollingOut,
  set,
  waitingFor,
} from "./changes.ts";
import { inContainerState, longAgo, notReady, route, unreadable } from "./world.ts";

const refusedFor = (creationTimestamp) =>
  set({
    failedCreate: { metadata: {}, message: "forbidden: no PriorityClass with name high was found" },
    priorityClass: { name: "high", creationTimestamp },
  });

const withReadyContainers = (reason?) => ({
  conditions: [
    { type: "Ready", status: "False", reason },
    { type: "ContainersReady", status: "True" },
  ],
});
const onLostNode = (w) => notReady(w.replicas[1], withReadyContainers());

/** Faults of an HA Service's replicas and backends, and gaps in what is known of them. */
export const replicaFaults = [
  ["a Pod that was killed", noPod, "Degraded/ReplicaGone edge-1", true, "1 of 2 replicas is up"],
  [
    "a Pod that is evicted",
    (w) => notReady(w.replicas[1], { phase: "Failed", message: "low on memory" }),
    "Degraded/ReplicaGone edge-1",
    true,
    "low on memory",
  ],
  [
    "a Pod that stopped being ready",
    (w) => notReady(w.replicas[1]),
    "Degraded/ReplicaNotReady edge-1",
    true,
    "node-a",
  ],
  ["a Pod on a lost node", onLostNode, "Degraded/ReplicaNotReady edge-1", true, "node-a, which has stopped"],
  [
    "a deleted Pod that its lost node cannot end",
    both(onLostNode, (w) => Object.assign(w.replicas[1].pod.metadata, { deletionTimestamp: longAgo })),
    "Degraded/ReplicaNotReady edge-1",
    true,
    "node-a, which has stopped",
  ],
  [
    "a Pod that a rollout is draining",
    both(rollingOut, inReplica({ changedAt: justNow }), ({ replicas: [, { pod }] }) => {
      pod.metadata.deletionTimestamp = longAgo;
      pod.status.conditions.push({ type: "ContainersReady", status: "True" });
    }),
    "Progressing/RollingOut edge-1",
    true,
    "template changed",
  ],
  [
    "a Pod that waits for its readiness gate",
    (w) => notReady(w.replicas[1], withReadyContainers("ReadinessGatesNotReady")),
    "Degraded/ReplicaNotReady edge-1",
    true,
    "no longer ready",
  ],
  [
    "a container that keeps exiting with 0",
    (w) => inContainerState(w.replicas[1], { terminated: { reason: "Completed", exitCode: 0 } }),
    "Degraded/ReplicaCrashing edge-1",
    true,
    "code 0",
  ],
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
    "a PriorityClass that has just been created",
    both(noPod, refusedFor(new Date(justNow).toISOString())),
    "Progressing/AwaitingRetry edge-1",
    true,
    '"high" exists now',
  ],
  [
    "a retry that is long in coming",
    both(noPod, refusedFor(longAgo)),
    "Degraded/AwaitingRetry edge-1",
    true,
    "yet to retry",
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
    "a short image name",
    waitingFor("ImageInspectError"),
    "Degraded/ImagePullFailed edge-1",
    true,
    "tailscale:v1",
  ],
  [
    "an unsigned image",
    waitingFor("SignatureValidationFailed"),
    "Degraded/ImagePullFailed edge-1",
    true,
    "tailscale:v1",
  ],
  [
    "a failing hook",
    waitingFor("PostStartHookError"),
    "Degraded/ContainerCannotStart edge-1",
    true,
    "the kubelet's words",
  ],
  [
    "a bad container",
    waitingFor("CreateContainerConfigError"),
    "Degraded/ContainerCannotStart edge-1",
    true,
    "the kubelet's words",
  ],
  [
    "an image without its program, between two tries",
    (w) =>
      inContainerState(
        w.replicas[1],
        { waiting: { reason: "CrashLoopBackOff" } },
        { terminated: { reason: "StartError", exitCode: 128, message: "executable file not found" } },
      ),
    "Degraded/ContainerCannotStart edge-1",
    true,
    "executable file not found",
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
  ["no host listed", set({ hosts: [] }), "Down/HostNotReady edge-0 edge-1", false, "does not list"],

  [
    "devices that cannot be read",
    set({ gaps: { devices: unreadable } }),
    "Unknown/TailnetUnreachable tailnet edge-0 edge-1",
    null,
    unreadable.message,
  ],
  [
    "Services that cannot be read",
    set({ gaps: { services: unreadable } }),
    "Unknown/TailnetUnreachable tailscaleService",
    null,
    unreadable.message,
  ],
  [
    "hosts that cannot be read",
    set({ gaps: { hosts: unreadable } }),
    "Unknown/TailnetUnreachable edge-0 edge-1",
    null,
    unreadable.message,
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
