import { expect, test } from "vitest";
import { classWith, settings } from "../../class/testing/fixtures.ts";
import { groupStatefulSet } from "./stateful-set.ts";
import {
  describeEndpointsProblem,
  isFrozen,
  newTailscaledPort,
  planStaticEndpoints,
} from "./static-endpoints.ts";

const groupOf = (replicas) => ({ metadata: { name: "pg", uid: "uid" }, spec: { type: "ingress", replicas } });
const classOf = (ports, selector) => classWith({ staticEndpoints: { nodePort: { ports, selector } } });
const direct = classOf([{ port: 30005, endPort: 30006 }, { port: 30000 }]);
const node = (name, ips, ready = "True") => ({
  metadata: { name, labels: { name } },
  status: {
    addresses: [
      { type: "InternalIP", address: "10.0.0.1" },
      ...ips.map((address) => ({ type: "ExternalIP", address })),
    ],
    conditions: [{ type: "Ready", status: ready }],
  },
});
const service = (ordinal, nodePort, port = 4000) => ({
  metadata: { name: `pg-${ordinal}-nodeport` },
  spec: { ports: [{ port, nodePort }] },
});
const running = (newPort) => groupStatefulSet({ group: groupOf(2), proxyClass: direct, settings, newPort });

function plan({ inUse = [], services = [], count = 2, ...changes } = {}) {
  const taken = [...inUse, ...services.map(({ spec }) => spec.ports[0].nodePort)];
  const planned = planStaticEndpoints({
    group: groupOf(count),
    proxyClass: direct,
    settings,
    replicas: [],
    services,
    nodes: [node("a", ["192.0.2.1"])],
    isInUse: (port) => taken.includes(port),
    ...changes,
  });
  const problem = planned.problem && describeEndpointsProblem(planned.problem, groupOf(count), "example");
  return { ...planned, problem };
}

test.each([
  ["in the order listed", { count: 3 }, [30005, 30006, 30000]],
  ["around other Services", { inUse: [30005] }, [30006, 30000]],
  ["keeping those in range", { services: [service(1, 30005)] }, [30006, 30005]],
  ["replacing those out of range", { services: [service(0, 31000)] }, [30005, 30006]],
  [
    "up to the last port there is",
    { proxyClass: classOf([{ port: 65534, endPort: 65535 }]) },
    [65534, 65535],
  ],
  ["as far as they go", { inUse: [30005, 30006] }, [30000], "needed 2, got 1"],
  [
    "leaving a stray one while there is no other",
    { inUse: [30005, 30006], services: [service(1, 31000)] },
    [30000, 31000],
    "needed 2, got 1",
  ],
])("node ports are given %s", (_, input, ports, problem) => {
  const planned = plan(input);
  expect(planned.services.map(({ spec }) => spec.ports[0].nodePort)).toEqual(ports);
  expect(planned.problem).toEqual(problem && expect.stringContaining(problem));
});

test.each([
  ["the running Pods'", { current: running("5000"), services: [service(0, 30005)] }, "5000"],
  ["the highest Service's", { services: [service(1, 30006, 4001), service(0, 30005)] }, "4001"],
  ["derived from the group", {}, newTailscaledPort(groupOf(2))],
  ["the same with no replicas", { count: 0 }, newTailscaledPort(groupOf(2))],
])("tailscaled's port is %s", (_, input, port) => {
  const { newPort, services } = plan(input);
  expect(newPort).toBe(port);
  for (const { spec } of services) expect(spec.ports).toMatchObject([{ port: +port, targetPort: +port }]);
});

test.each([
  ["ours", running("5000"), "no node", false],
  ["the official operator's", { metadata: {} }, "no node", true],
  ["the official operator's", { metadata: {} }, undefined, false],
  ["absent", undefined, "no node", false],
])(
  "only an inherited StatefulSet that lacks endpoints is left as it is: %s, %#",
  (_, current, problem, frozen) => {
    expect(isFrozen(current, problem)).toBe(frozen);
  },
);

const [a, b, c] = [node("a", ["192.0.2.1"]), node("b", ["192.0.2.2"]), node("c", ["2001:db8::3"])];
const [atA, atB, atC] = ["192.0.2.1:30005", "192.0.2.2:30005", "[2001:db8::3]:30005"];

test.each([
  ["two at most", [c, b, a], [], [atA, atB]],
  ["those in use, in their order", [a, b, c], [atC, atB], [atC, atB]],
  ["those in use, on a new port", [a, b, c], ["[2001:db8::3]:31000"], [atC, atA]],
  ["without a node that is gone", [a, c], [atB, atC], [atC, atA]],
  ["without an unready node", [node("a", ["192.0.2.1"], "Unknown"), b], [atA], [atB]],
  ["of unready nodes if there is no other", [node("a", ["192.0.2.1"], "False")], [], [atA]],
  ["without duplicates and nonsense", [a, node("a2", ["192.0.2.1", "host"]), b], [], [atA, atB]],
  ["the old ones if no node matches", [], [atB], [atB], "failed to match nodes"],
  ["none without an external address", [node("a", [])], [], [], 'of type "ExternalIP"'],
])("addresses are %s", (_, nodes, staticEndpoints, expected, problem) => {
  const planned = plan({ nodes, replicas: [{ ordinal: 0, config: { staticEndpoints } }] });
  expect(planned.endpoints.get(0)).toEqual(expected);
  expect(planned.problem).toEqual(problem && expect.stringContaining(problem));
});

test("the selector picks the nodes", () => {
  const proxyClass = classOf([{ port: 30005 }], { name: "b" });
  expect(plan({ count: 1, proxyClass, nodes: [a, b] }).endpoints.get(0)).toEqual([atB]);
});

test.each([
  ["no class", { proxyClass: undefined }, [0, 1]],
  ["a class without static endpoints", { proxyClass: classWith({}) }, [0, 1]],
  ["a scale-down, once the Pod is gone", { count: 0, replicas: [{ ordinal: 0, pod: {} }] }, [1]],
])("Services are removed after %s", (_, input, ordinals) => {
  const services = [service(0, 30005), service(1, 30006)];
  expect(plan({ ...input, services })).toMatchObject({
    services: [],
    surplus: ordinals.map((i) => services[i]),
  });
});
