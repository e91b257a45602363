import { expect, test } from "vitest";
import { parentLabels } from "../../proxy/parent.ts";
import { isRecordSource, planRecords, recordsFile } from "./records.ts";
import { recordsReport } from "./status.ts";

const db = "db.example.ts.net";
const proxyService = (type, { labels, created = "2", ...metadata } = {}, clusterIPs = ["None"]) => ({
  metadata: {
    name: "ts-a",
    creationTimestamp: created,
    labels: { ...parentLabels({ type, namespace: "app", name: "a" }), ...labels },
    ...metadata,
  },
  spec: { clusterIP: clusterIPs[0], clusterIPs },
});
const asking = (fqdn) => ({
  metadata: { namespace: "app", name: "a", annotations: { "tailscale.com/tailnet-fqdn": fqdn } },
  spec: {},
});
const slice = (addresses, ready) => ({ endpoints: [{ addresses, conditions: { ready } }] });

function standalone({ asked = db, applied = `${db}.`, slices = [slice(["10.1.0.1"])], created } = {}) {
  const annotations = { "tailscale.com/operator-last-set-ts-tailnet-target-fqdn": applied };
  const statefulSet = { spec: { template: { metadata: { annotations } } } };
  return { service: proxyService("svc", { created }), parent: asking(asked), statefulSet, slices };
}
const onGroup = (fqdn = db, created = "1") => ({
  service: proxyService(
    "svc",
    { labels: { "tailscale.com/proxy-group": "out", "tailscale.com/svc-type": "egress" }, created },
    ["10.96.0.1", "fd00::1"],
  ),
  parent: asking("edited.example.ts.net"),
  entry: { tailnetTarget: { fqdn } },
  slices: [slice(["10.1.0.9"])],
});
const ingress = (fqdn) => ({
  service: proxyService("ingress"),
  slices: [slice(["10.1.0.2"])],
  state: { fqdn },
});
const viaGroup = ["10.96.0.1", "fd00::1"];

test.each([
  ["standalone egress", [standalone()], { [db]: ["10.1.0.1"] }],
  ["a final dot, as written", [standalone({ asked: `${db}.` })], { [`${db}.`]: ["10.1.0.1"] }],
  ["an edit that has not been applied", [standalone({ asked: "nonsense" })], { [db]: ["10.1.0.1"] }],
  ["a proxy that has no tailnet name as its target", [standalone({ applied: "" })], {}],
  ["no ready endpoint", [standalone({ slices: [slice(["10.1.0.1"], false), { endpoints: null }] })], {}],
  [
    "both families, and an address in two slices",
    [standalone({ slices: [slice(["fd01::1"]), slice(["10.1.0.1"]), slice(["10.1.0.1"], true)] })],
    { [db]: ["10.1.0.1", "fd01::1"] },
  ],
  ["egress on a group", [onGroup()], { [db]: viaGroup }],
  ["an IP target on a group", [onGroup("")], {}],
  ["a Service that its group has not been told of", [{ ...onGroup(), entry: undefined }], {}],
  ["an Ingress", [ingress("web.example.ts.net.")], { "web.example.ts.net": ["10.1.0.2"] }],
  ["an Ingress that has not logged in", [ingress(undefined)], {}],
  [
    "a standalone proxy before a group",
    [onGroup("DB.example.ts.net."), standalone()],
    { [db]: ["10.1.0.1"] },
  ],
  ["a group while the standalone proxy is down", [onGroup(), standalone({ slices: [] })], { [db]: viaGroup }],
  [
    "the older of two",
    [standalone(), standalone({ created: "1", slices: [slice(["10.1.0.7"])] })],
    { [db]: ["10.1.0.7"] },
  ],
])("records for %s", (_, sources, expected) => {
  const records = planRecords(sources);
  expect(Object.fromEntries(records.map(({ name, addresses }) => [name, addresses]))).toEqual(expected);
});

test.each([
  [proxyService("svc"), true],
  [proxyService("ingress"), true],
  [proxyService("connector"), false],
  [proxyService("svc", { deletionTimestamp: "3" }), false],
])("only live Services of Services and Ingresses are sources: %#", (service, expected) => {
  expect(isRecordSource(service)).toBe(expected);
});

const both = `{"version":"v1alpha1","ip4":{"${db}":["10.96.0.1"]},"ip6":{"${db}":["fd00::1"]}}`;
const none = '{"version":"v1alpha1","ip4":{}}';

test.each([
  ["is written with both families", [onGroup()], undefined, both],
  ["is left alone if it says the same", [onGroup()], JSON.stringify(JSON.parse(both), null, 2), undefined],
  ["is not needed while there is no record", [], undefined, undefined],
  ["loses both families of a name", [], both, none],
  ["is replaced if it is not JSON", [], "{", none],
  ["is replaced if it has another version", [onGroup()], both.replace("v1alpha1", "v2"), both],
])("the file %s", (_, sources, current, expected) => {
  expect(recordsFile(sources, { data: { "records.json": current } }).text).toBe(expected);
});

test("a newcomer does not divert a record that is in use", () => {
  const current = planRecords([onGroup()]);
  expect(planRecords([onGroup(), standalone()], current)).toEqual(current);
});

test("names that would overfill the ConfigMap are left out, and never one that it answers now", () => {
  const longest = (index) => `${String(index).padStart(63, "0")}.${"t".repeat(63)}.ts.net.`;
  const source = (index) => {
    const { service, ...rest } = onGroup(longest(index));
    return {
      ...rest,
      service: { ...service, spec: { clusterIPs: ["100.100.100.100", Array(8).fill("fd7a").join(":")] } },
    };
  };
  const sources = Array.from({ length: 3_100 }, (_, index) => source(index));
  const before = recordsFile(sources.slice(200), undefined);
  expect(before.leftOut).toEqual([]);

  const { text, leftOut } = recordsFile(sources, { data: { "records.json": before.text } });
  expect(text.length).toBeLessThan(2 ** 20 - 1024);
  expect(leftOut.length).toBeGreaterThan(0);
  expect(leftOut.every((name) => name < longest(200))).toBe(true);
  expect(recordsReport(leftOut).conditions).toMatchObject([
    { status: "False", message: expect.stringContaining(leftOut[0]) },
  ]);
});
