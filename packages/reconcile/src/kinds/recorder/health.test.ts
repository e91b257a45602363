import { expect, test } from "vitest";
import { parentLabels } from "../../proxy/parent.ts";
import {
  clock,
  common,
  inContainerState,
  longAgo,
  notReady,
  now,
  planned,
  unreadable,
  world,
} from "../testing/world.ts";
import { diagnoseRecorder, diagnoseRecorderPods } from "./health.ts";
import { recorderPlanner } from "./plan.ts";

const s3 = { endpoint: "s3.example.com", bucket: "sessions", credentials: { secret: { name: "s3" } } };

function diagnose(changes) {
  const w = {
    ...world(2),
    recorder: {
      metadata: { name: "edge", generation: 1, creationTimestamp: longAgo },
      spec: { replicas: 2, storage: { s3 } },
    },
    secrets: ["s3"],
  };
  for (const replica of w.replicas) {
    replica.pod.metadata.labels = parentLabels({ type: "recorder", name: "edge" });
    replica.pod.spec.containers = [{ name: "recorder" }];
    const { deviceId: nodeId, fqdn: dnsName } = replica.state;
    Object.assign(replica, { config: undefined, state: { addresses: [], profile: { nodeId, dnsName } } });
  }
  for (const change of changes) change(w);
  const { tailnet } = common(w);
  const proxy = w.statefulSet && diagnoseRecorderPods(w, tailnet, clock);
  const hasSecret = (name) => w.secrets.includes(name);
  return {
    proxy,
    ...diagnoseRecorder(
      { ...w, ...planned(w, recorderPlanner, w.recorder), tailnet, proxy, namespace: "tailscale", hasSecret },
      clock,
    ),
  };
}

const set = (fields) => (w) => Object.assign(w, fields);
const spec = (fields) => (w) => Object.assign(w.recorder.spec, fields);
const waitingFor = (reason) => (w) =>
  w.replicas.map((each) => inContainerState(each, { waiting: { reason } }));
const says =
  (reason, message, observedGeneration = 1) =>
  (w) => {
    w.recorder.status = { conditions: [{ type: "RecorderReady", reason, message, observedGeneration }] };
  };
const taken = 'Recorder is invalid: custom ServiceAccount name "operator" specified but conflicts';

test.for([
  ["all is well", [], "Healthy/Healthy", true],
  [
    "Ready, says the operator, yet no Pod starts",
    [says("RecorderCreated"), waitingFor("ErrImagePull")],
    "Down/ImagePullFailed",
    false,
  ],
  ["one lost its node", [(w) => notReady(w.replicas[1])], "Degraded/ReplicaNotReady", true],
  ["one device was removed", [(w) => w.devices.pop()], "Degraded/DeviceRemoved", true],
  ["one never logged in", [(w) => delete w.replicas[1].state.profile], "Degraded/LoginFailed", true],
  [
    "devices that cannot be read",
    [set({ gaps: { devices: unreadable } })],
    "Unknown/TailnetUnreachable",
    null,
  ],
  ["the credentials were deleted", [set({ secrets: [] })], "Degraded/StorageCredentialsMissing", true],
  [
    "and then the Pods",
    [set({ secrets: [] }), waitingFor("CreateContainerConfigError")],
    "Down/StorageCredentialsMissing",
    false,
  ],
  ["no bucket", [spec({ storage: { s3: { ...s3, bucket: "" } } })], "Degraded/StorageIncomplete", true],
  ["neither a page nor S3", [spec({ storage: {} })], "Degraded/InvalidRecorder", true],
  [
    "its account's name is taken",
    [set({ statefulSet: undefined }), says("RecorderInvalid", taken)],
    "Down/InvalidRecorder",
    false,
  ],
  ["or was, before an edit", [says("RecorderInvalid", taken, 0)], "Degraded/OperatorNotResponding", true],
  [
    "an edit that has only just been made",
    [says("RecorderCreated", "", 0), set({ changedAt: now })],
    "Progressing/WaitingForOperator",
    true,
  ],
  [
    "no auth key",
    [set({ statefulSet: undefined }), says("RecorderCreationFailed", "403")],
    "Down/ProvisioningFailed",
    false,
  ],
  ["a replica that never came", [spec({ replicas: 3 })], "Degraded/OperatorNotResponding", true],
])("%s", ([, changes, expected, isServing]) => {
  const { verdict, serving } = diagnose(changes);
  expect([`${verdict.status}/${verdict.reason}`, serving]).toEqual([expected, isServing]);
});

test.for(["ErrImagePull", "RunContainerError"])(
  "the fix for %s is in the Recorder, not a class",
  (reason) => {
    const { fix } = diagnose([waitingFor(reason)]).verdict;
    expect(fix).toContain("spec.statefulSet.pod");
    expect(fix).not.toMatch(/ProxyClass|PROXY_IMAGE/);
  },
);

test("a replica's device is found by its profile", () => {
  expect(diagnose([]).proxy.replicas[1].state).toMatchObject({
    deviceId: "n1",
    fqdn: "edge-1.tail1.ts.net",
    addresses: ["100.64.0.1"],
  });
});
