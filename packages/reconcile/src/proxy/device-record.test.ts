import { expect, test } from "vitest";
import { toBase64 } from "../kubernetes/objects.ts";
import { deviceListRecords, planAbandoned } from "./device-record.ts";
import { parentLabels } from "./parent.ts";

const secret = (name, device, parent = { type: "proxygroup", name: "edge" }) => ({
  metadata: { name, labels: parentLabels(parent) },
  data: device ? { device_id: toBase64(device) } : {},
});
const recordOf = (kind) => ({ owner: kind && { kind, name: "edge", tailnet: "" }, devices: ["n0"] });
const relay = { type: "peerrelay", name: "edge" };

test.for([
  ["whose Secrets were collected", "ProxyGroup", [], false, ["n0"], []],
  [
    "whose Secret was restored from a backup",
    "ProxyGroup",
    [secret("edge-0", "n0"), secret("edge-0-config")],
    false,
    [],
    [],
  ],
  ["with a replica that never logged in", "ProxyGroup", [secret("edge-1")], false, ["n0"], ["edge-1"]],
  [
    "with a device that was not recorded yet",
    "ProxyGroup",
    [secret("edge-1", "n1")],
    false,
    ["n0", "n1"],
    ["edge-1"],
  ],
  ["that was made again", "ProxyGroup", [secret("edge-0", "n1")], true, ["n0"], []],
  [
    "beside another group",
    "ProxyGroup",
    [secret("edge-1-0", "n1", { type: "proxygroup", name: "edge-1" })],
    false,
    ["n0"],
    [],
  ],
  ["whose name a Recorder had", "Recorder", [secret("edge-1", "n1")], false, ["n0"], []],
  [
    "that is a PeerRelay",
    "PeerRelay",
    [secret("peerrelay-edge-0", "n0", relay), secret("peerrelay-edge-1", "n1", relay)],
    false,
    [],
    [],
  ],
  ["that the record does not name", undefined, [secret("edge-1", "n1")], false, ["n0"], []],
])("what goes with a vanished owner %s", ([, kind, secrets, isReplaced, devices, names]) => {
  const plan = planAbandoned(recordOf(kind), secrets, { isReplaced });
  expect([plan.devices, plan.secrets.map(({ metadata }) => metadata.name)]).toEqual([devices, names]);
});

test("a record that is a bare list of IDs is read", () => {
  expect(deviceListRecords.read('["n0","n1"]')).toEqual({ value: ["n0", "n1"] });
});
