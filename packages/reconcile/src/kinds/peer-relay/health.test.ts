import { expect, test } from "vitest";
import { clock, common, inContainerState, longAgo, now, planned, world } from "../testing/world.ts";
import { diagnosePeerRelay } from "./health.ts";
import { peerRelayPlanner } from "./plan.ts";

const set = (fields) => (w) => Object.assign(w, fields);
const spec = (fields) => (w) => Object.assign(w.relay.spec, fields);

/** What a replica's load balancer has, and what its config says. */
const balanced = (ordinal, ingress, relayEndpoints, warning) => (w) => {
  const { name, config } = w.replicas[ordinal];
  const metadata = { namespace: "tailscale", name, creationTimestamp: longAgo };
  w.loadBalancers.set(name, { service: { metadata, status: { loadBalancer: { ingress } } }, warning });
  config.relayEndpoints = relayEndpoints;
};
const well = [0, 1].map((n) => balanced(n, [{ ip: `203.0.113.${n}` }], [`203.0.113.${n}:41641`]));
const named = [{ hostname: "lb.example.com" }];

function diagnose(changes) {
  const w = {
    ...world(2),
    relay: { metadata: { name: "edge", generation: 1, creationTimestamp: longAgo }, spec: { replicas: 2 } },
    loadBalancers: new Map(),
  };
  for (const change of [...well, ...changes]) change(w);
  return diagnosePeerRelay({ ...common(w), ...planned(w, peerRelayPlanner, w.relay) }, clock);
}

const elasticIPs = [{ allocationID: "eipalloc-1", subnetID: "subnet-1" }];
const crash = (w) => inContainerState(w.replicas[0], { terminated: { exitCode: 1 } });

test.for([
  ["all is well", [], "Healthy/Healthy", 2],
  ["over IPv6", [balanced(1, [{ ip: "2001:db8::1" }], ["[2001:db8::1]:41641"])], "Healthy/Healthy", 2],
  ["behind a hostname", [balanced(1, named, ["198.51.100.4:41641"])], "Healthy/Healthy", 2],
  ["that does not resolve", [balanced(1, named)], "Degraded/LoadBalancerNotResolved", 1],
  ["a new load balancer", [balanced(1), set({ changedAt: now })], "Progressing/LoadBalancerPending", 1],
  ["that gets no address", [balanced(1)], "Degraded/LoadBalancerPending", 1],
  ["none does", [balanced(0), balanced(1)], "Down/LoadBalancerPending", 0],
  ["one lacks an address, the other a Pod", [crash, balanced(1)], "Down/ReplicaCrashing", 0],
  [
    "an address that moved",
    [balanced(1, [{ ip: "203.0.113.9" }], ["203.0.113.1:41641"])],
    "Degraded/OperatorNotResponding",
    1,
  ],
  [
    "a Service that was deleted",
    [(w) => w.loadBalancers.delete("edge-1")],
    "Degraded/OperatorNotResponding",
    1,
  ],
  ["a device that was removed", [(w) => w.devices.pop()], "Degraded/DeviceRemoved", 1],
  ["too few Elastic IPs", [spec({ aws: { elasticIPs } })], "Degraded/InvalidPeerRelay", 2],
  ["a missing class", [set({ className: "gone", statefulSet: undefined })], "Down/ProxyClassNotFound", 0],
])("%s", ([, changes, expected, ready]) => {
  const { verdict, replicas, serving } = diagnose(changes);
  expect([`${verdict.status}/${verdict.reason}`, replicas.ready, serving]).toEqual([
    expected,
    ready,
    ready > 0,
  ]);
});

test("a load balancer without an address quotes its controller", () => {
  const { verdict, addresses } = diagnose([balanced(1, [], undefined, "quota exceeded")]);
  expect(verdict.message).toMatch(/Service edge-1 .*: quota exceeded\.$/);
  expect(addresses).toEqual([
    {
      service: "edge-0",
      state: "advertised",
      loadBalancer: ["203.0.113.0"],
      endpoints: ["203.0.113.0:41641"],
    },
    { service: "edge-1", state: "pending", loadBalancer: [], endpoints: [] },
  ]);
});
