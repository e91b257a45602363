import { expect, test } from "vitest";
import { observeOnlyBlock, operatorStateOf, writeBlockAnnotations } from "./operator-state.ts";

const renewTime = "2026-01-01T00:00:00.000000Z";
const lease = (name, hold, holderIdentity = "pod_1") => ({
  metadata: { name, annotations: writeBlockAnnotations(hold) },
  spec: { holderIdentity, renewTime, leaseDurationSeconds: 15 },
});
const leader = lease("taildeck-operator");
const observer = lease("taildeck-observer", observeOnlyBlock);
const resigned = lease("taildeck-operator", undefined, "");

test.for([
  ["another program's Lease", [lease("other")], 1, { status: "absent" }],
  ["a leader", [leader], 44, { status: "active" }],
  ["a leader that stopped renewing", [leader], 46, { status: "stopped", lastSeen: renewTime }],
  ["a leader that resigned", [resigned], 1, { status: "stopped", lastSeen: renewTime }],
  ["an observer beside a leader", [observer, leader], 1, { status: "active" }],
  ["an observer alone", [resigned, observer], 1, { status: "held", hold: observeOnlyBlock }],
])("%s", ([, leases, seconds, expected]) => {
  expect(operatorStateOf(leases, new Date(Date.parse(renewTime) + seconds * 1000))).toEqual(expected);
});
