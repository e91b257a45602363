import { expect, test } from "vitest";
import { diagnoseDnsConfig } from "./health.ts";

const clock = { now: Date.parse("2026-01-02T00:00:00Z"), graceMs: 60_000 };
const pod = (status) => ({ metadata: { namespace: "tailscale", name: "nameserver-x" }, spec: {}, status });
const ready = pod({ conditions: [{ type: "Ready", status: "True" }] });
const stuck = (reason) =>
  pod({ containerStatuses: [{ name: "nameserver", restartCount: 1, state: { waiting: { reason } } }] });
const unplaced = pod({ conditions: [{ type: "PodScheduled", status: "False" }] });
const refused = { reason: "NameserverCreationFailed", message: "spec.clusterIPs: Invalid value" };

function diagnose({ nameserver = {}, condition, metadata, ...evidence }) {
  const config = {
    metadata: { name: "dns", generation: 1, creationTimestamp: "2026-01-01T00:00:00Z", ...metadata },
    spec: { nameserver },
    status: { conditions: [{ type: "NameserverReady", observedGeneration: 1, ...condition }] },
  };
  const service = {
    metadata: { namespace: "tailscale", name: "nameserver" },
    spec: { clusterIP: "10.96.0.9" },
  };
  return diagnoseDnsConfig(
    { config, active: "dns", namespace: "tailscale", service, pods: [ready], changedAt: 0, ...evidence },
    clock,
  );
}

test.each([
  ["Healthy", "Healthy", {}, "10.96.0.9"],
  ["Degraded", "DuplicateDNSConfig", { active: "first" }, '"first"'],
  ["Progressing", "WaitingForOperator", { metadata: { generation: 2 }, changedAt: clock.now }, "set up"],
  ["Down", "OperatorNotResponding", { service: undefined }, "set up"],
  ["Down", "OperatorNotResponding", { metadata: { deletionTimestamp: "2026-01-01T01:00:00Z" } }, "release"],
  ["Down", "ProvisioningFailed", { condition: refused, service: undefined, pods: [] }, "clusterIPs"],
  ["Degraded", "ProvisioningFailed", { condition: refused }, "keeps running"],
  [
    "Degraded",
    "NameserverAddressDiffers",
    { nameserver: { service: { clusterIP: "10.96.0.53" } } },
    "delete service",
  ],
  ["Down", "ScaledToZero", { nameserver: { replicas: 0 }, pods: [] }, "spec.nameserver.replicas"],
  ["Progressing", "ReplicaStarting", { pods: [], changedAt: clock.now }, "0 of 1"],
  ["Down", "ReplicaNotReady", { pods: [] }, "describe pods"],
  ["Down", "ImagePullFailed", { pods: [stuck("ErrImagePull")] }, "spec.nameserver.image"],
  ["Down", "PodUnschedulable", { pods: [unplaced] }, "spec.nameserver.pod"],
  [
    "Degraded",
    "ReplicaCrashing",
    { nameserver: { replicas: 2 }, pods: [ready, stuck("CrashLoopBackOff")] },
    "logs",
  ],
])("%s, %s (%#)", (status, reason, evidence, words) => {
  const finding = diagnose(evidence);
  expect(finding).toMatchObject({ status, reason });
  expect(`${finding.message} ${finding.fix}`).toContain(words);
  expect(finding.fix).not.toContain("ProxyClass");
});
