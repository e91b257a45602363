import { expect, test } from "vitest";
import {
  clock,
  common,
  inContainerState,
  longAgo,
  now,
  planned,
  unreadable,
  world,
} from "../testing/world.ts";
import { diagnoseConnector } from "./health.ts";
import { connectorPlanner } from "./plan.ts";

const [first, second] = ["10.0.0.0/16", "10.1.0.0/16"];
const both = [first, second];

function diagnose(changes) {
  const w = {
    ...world(2),
    connector: {
      metadata: { name: "office", generation: 1, creationTimestamp: longAgo },
      spec: { replicas: 2, subnetRouter: { advertiseRoutes: both } },
    },
    told: both,
    listed: { n0: { advertised: both, enabled: both }, n1: { advertised: both, enabled: both } },
  };
  for (const change of changes) change(w);
  for (const { config } of w.replicas) config.advertiseRoutes = w.told;
  const routes = w.gaps.routes
    ? { unreadable: w.gaps.routes }
    : { value: new Map(Object.entries(w.listed)), at: w.readAt };
  return diagnoseConnector({ ...common(w), ...planned(w, connectorPlanner, w.connector), routes }, clock);
}

const set = (fields) => (w) => Object.assign(w, fields);
const spec = (fields) => (w) => Object.assign(w.connector.spec, fields);
const routed = (...advertiseRoutes) => spec({ subnetRouter: { advertiseRoutes } });
const listed =
  (fields, ids = ["n0", "n1"]) =>
  (w) =>
    ids.map((id) => Object.assign(w.listed[id], fields));
const crash = (w) => inContainerState(w.replicas[1], { terminated: { exitCode: 1 } });
const failed = (observedGeneration) => (w) => {
  const condition = {
    type: "ConnectorReady",
    status: "False",
    reason: "ConnectorCreationFailed",
    message: "403",
  };
  w.connector.status = { conditions: [{ ...condition, observedGeneration }] };
};

test.for([
  ["all is well", [], "Healthy/Healthy", true],
  ["one route awaits approval", [listed({ enabled: [first] })], "Degraded/RoutesNotApproved", true],
  ["all do, on one replica", [listed({ enabled: [] }, ["n1"])], "Degraded/RoutesNotApproved", true],
  ["all do", [listed({ enabled: [] })], "Down/RoutesNotApproved", false],
  [
    "by a reading older than the edit",
    [listed({ enabled: [] }), set({ changedAt: now - 1_000 })],
    "Progressing/AwaitingTailnet",
    null,
  ],
  ["approved, but never advertised", [listed({ advertised: [] })], "Down/NotAdvertising", false],
  ["routes that cannot be read", [set({ gaps: { routes: unreadable } })], "Unknown/TailnetUnreachable", null],
  ["routes that are withheld", [set({ listed: {} })], "Unknown/TailnetScopeMissing", null],
  ["a crash shows through that", [set({ listed: {} }), crash], "Degraded/ReplicaCrashing", null],
  [
    "an app connector needs no routes",
    [spec({ subnetRouter: undefined, appConnector: {} }), set({ told: [], gaps: { routes: unreadable } })],
    "Healthy/Healthy",
    true,
  ],
  ["an invalid edit", [routed("10.0.0.1/16")], "Degraded/InvalidConnector", true],
  ["an edit that never came", [routed(first)], "Degraded/OperatorNotResponding", true],
  ["no auth key", [set({ statefulSet: undefined }), failed(1)], "Down/ProvisioningFailed", false],
  ["a failure of an earlier spec", [failed(0)], "Degraded/OperatorNotResponding", true],
  ["no replicas", [spec({ replicas: 0 }), set({ replicas: [] })], "Down/ScaledToZero", false],
  ["a missing class", [set({ className: "gone" })], "Degraded/ProxyClassNotFound", true],
  [
    "deleted long ago",
    [(w) => Object.assign(w.connector.metadata, { deletionTimestamp: longAgo })],
    "Degraded/StuckDeleting",
    true,
  ],
])("%s", ([, changes, expected, isServing]) => {
  const { verdict, serving } = diagnose(changes);
  expect([`${verdict.status}/${verdict.reason}`, serving]).toEqual([expected, isServing]);
});

test("each route has the state of the replica that is furthest behind", () => {
  expect(diagnose([listed({ enabled: [first] }, ["n1"])]).routes).toEqual([
    { cidr: first, state: "approved", carriers: 2 },
    { cidr: second, state: "awaiting-approval", carriers: 1 },
  ]);
});
