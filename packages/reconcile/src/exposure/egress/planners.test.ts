import { range } from "es-toolkit";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { textOf, toBase64 } from "../../kubernetes/objects.ts";
import { encodeEntries, entriesOf } from "../../proxy/formats/egress-entries.ts";
import { rulesOf } from "./backing-service.ts";
import { answersHealthChecks, servicesToProbe } from "./gate.ts";
import { egressFiles, planEntries } from "./plan.ts";
import { planPorts } from "./ports.ts";
import { isPodUp } from "./replicas.ts";
import { planSlices } from "./slices.ts";
import { configured, readiness } from "./status.ts";
import { backingOf, entryOf, replicaOf, userService } from "./testing/fixtures.ts";
import { egressViolations } from "./validate.ts";

const seeded = { seed: 14, numRuns: 100 };
const nobody = () => [];

describe("validation", () => {
  const fqdn = { "tailscale.com/tailnet-fqdn": "db.tail1.ts.net" };
  test.for([
    ["a sound Service", {}, []],
    ["names too long for a hostname", { key: `${"n".repeat(63)}/db` }, []],
    ["both targets", { annotations: fqdn }, ["only one of annotations"]],
    ["a bad tag", { annotations: { "tailscale.com/tags": "k8s" } }, ["invalid tag"]],
    ["a bad hostname", { annotations: { "tailscale.com/hostname": "a_b" } }, ["invalid Tailscale hostname"]],
    [
      "no ports, on a ClusterIP Service",
      { ports: [], type: "ClusterIP" },
      ["at least one target Port", "type ClusterIP."],
    ],
    ["SCTP", { ports: [{ port: 1, protocol: "SCTP" }] }, ["spec.ports[0].protocol is SCTP"]],
    ["the health check's name", { ports: [{ name: "tailscale-health-check", port: 1 }] }, ["is reserved"]],
  ])("%s", ([, options, expected]) => {
    expect(egressViolations(userService(options))).toEqual(
      expected.map((text) => expect.stringContaining(text)),
    );
  });

  test("a group of another type", () => {
    expect(egressViolations(userService(), { spec: { type: "ingress" } })).toEqual([
      "egress Service references ProxyGroup of type ingress, must be type egress",
    ]);
  });
});

test("the Configured reason has the official operator's hash", () => {
  const service = userService({
    annotations: { "tailscale.com/tailnet-ip": undefined, "tailscale.com/tailnet-fqdn": "db.tail1.ts.net" },
    ports: [{ targetPort: 443, port: 443, protocol: "TCP", name: "https" }],
  });
  expect(configured(service, "egress").reason).toBe(
    "ConfiguredFor:ProxyGroup:egress:Config:71f1440452635059ce96cbb4099213bca2b938d02e7523406f5cd9e95f483edd",
  );
});

describe("ports", () => {
  const plan = (ports, backing, usersOf = nobody) =>
    planPorts({ service: userService({ ports }), group: "egress", backing, usersOf });
  const http = [{ port: 80 }];
  const rival = (created) => (port) => (port === 10_001 ? [backingOf({ name: "ts-rival", created })] : []);

  test.for([
    ["nobody else has it", backingOf(), nobody, true],
    ["a younger backing Service has it too", backingOf(), rival("2027"), true],
    ["an older backing Service has it too", backingOf(), rival("2025"), false],
    ["it is free on the new group", backingOf({ group: "old" }), nobody, true],
    [
      "even a younger backing Service has it on the new group",
      backingOf({ group: "old" }),
      rival("2027"),
      false,
    ],
  ])("a Pod port where %s", ([, backing, usersOf, isKept]) => {
    expect(plan(http, backing, usersOf)[0].targetPort === 10_001).toBe(isKept);
  });

  test("the Service's own targetPort plays no part", () => {
    expect(plan([{ port: 80, targetPort: 8080 }], backingOf())[0]).toMatchObject({
      port: 80,
      targetPort: 10_001,
    });
  });

  test("port 9002 never gets the Pod's health port, even if the official operator gave it that", () => {
    const mistaken = backingOf({
      ports: [{ name: "metrics", protocol: "TCP", port: 9002, targetPort: 9002 }],
    });
    for (const backing of [backingOf(), mistaken]) {
      const [metrics, health] = plan([{ name: "metrics", port: 9002 }], backing);
      expect([metrics.targetPort >= 10_000, health.port, health.targetPort]).toEqual([true, 9003, 9002]);
    }
  });

  test("the last free port is found, and no more", () => {
    const allBut = (port) => (port === 10_500 ? [] : "reserved");
    expect(plan(http, undefined, allBut)[0]).toEqual({
      name: "tailscale-unnamed",
      protocol: "TCP",
      port: 80,
      targetPort: 10_500,
    });
    expect(plan([{ port: 80 }, { port: 81 }], undefined, allBut)).toBeUndefined();
  });

  test("through any edits, no Pod port is shared and none that stays is moved", async () => {
    const port = fc.record({
      port: fc.integer({ min: 9000, max: 9005 }),
      protocol: fc.constantFrom("TCP", "UDP"),
    });
    const ports = fc.uniqueArray(port, { minLength: 1, maxLength: 4, selector: JSON.stringify });
    const edits = fc.array(fc.tuple(fc.constantFrom("a", "b", "c", "d"), ports), { maxLength: 20 });
    await fc.assert(
      fc.property(edits, (steps) => {
        const backings = new Map();
        for (const [name, asked] of steps) {
          // All start their search at the same port, which is the worst case.
          const usersOf = (podPort) =>
            [...backings.values()].filter(
              (backing) =>
                backing.metadata.name !== name &&
                rulesOf(backing).some(({ matchPort }) => matchPort === podPort),
            );
          const before = backings.get(name);
          const backing = backingOf({ name, ports: plan(asked, before, usersOf).slice(0, -1) });
          backings.set(name, backing);

          const stays = (rule) =>
            asked.some((each) => each.port === rule.targetPort && each.protocol === rule.protocol);
          const kept = before ? rulesOf(before).filter(stays) : [];
          expect(rulesOf(backing).slice(0, kept.length)).toEqual(kept);
          expect(rulesOf(backing).filter(stays)).toHaveLength(asked.length);
          const all = [...backings.values()].flatMap(rulesOf).map(({ matchPort }) => matchPort);
          expect(new Set(all).size).toBe(all.length);
        }
      }),
      seeded,
    );
  });
});

describe("entries", () => {
  const viewOf = (backings, services, leadsTo = () => false) => ({
    clusterDomain: "cluster.local",
    service: (key) => services.find(({ metadata }) => `${metadata.namespace}/${metadata.name}` === key),
    backingService: (name) => backings.find(({ metadata }) => metadata.name === name),
    backingServicesOn: (group) =>
      backings.filter(({ metadata }) => metadata.labels["tailscale.com/proxy-group"] === group),
    leadsTo,
  });
  const current = new Map([["ts-db", entryOf()]]);
  const aimedAt = (ip, group = "egress") =>
    userService({ annotations: { "tailscale.com/tailnet-ip": ip, "tailscale.com/proxy-group": group } });

  test.for([
    ["follows a valid edit", viewOf([backingOf()], [aimedAt("100.64.0.1")]), "100.64.0.1"],
    [
      "ignores an edit of a paused Service",
      viewOf(
        [backingOf()],
        [
          userService({
            annotations: { "tailscale.com/tailnet-ip": "100.64.0.1", "taildeck/paused": "true" },
          }),
        ],
      ),
      "100.64.0.9",
    ],
    ["outlasts an invalid edit", viewOf([backingOf()], [aimedAt("100.64")]), "100.64.0.9"],
    [
      "ignores a target meant for another group",
      viewOf([backingOf()], [aimedAt("100.64.0.1", "next")]),
      "100.64.0.9",
    ],
    [
      "stays while slices lead here",
      viewOf([backingOf({ group: "next" })], [userService()], () => true),
      "100.64.0.9",
    ],
    ["goes once they do not", viewOf([backingOf({ group: "next" })], [userService()]), undefined],
    ["goes with its Service", viewOf([backingOf()], []), undefined],
    ["goes with its backing", viewOf([], [userService()]), undefined],
    [
      "goes when released",
      viewOf([backingOf({ annotations: { "taildeck/releasing": "true" } })], [userService()]),
      undefined,
    ],
  ])("an entry %s", ([, view, ip]) => {
    expect(planEntries("egress", current, view).get("ts-db")?.tailnetTarget.ip).toBe(ip);
  });

  test("whatever the names and the order of arrival, each Service has an entry whose key never changes", async () => {
    const label = fc
      .array(fc.constantFrom("a", "b"), { minLength: 1, maxLength: 3 })
      .map((parts) => parts.join("-"));
    const keys = fc.uniqueArray(
      fc.tuple(label, label).map((parts) => parts.join("/")),
      { maxLength: 15, size: "max" },
    );
    await fc.assert(
      fc.property(keys, (all) => {
        let stored = new Map();
        for (const count of range(1, all.length + 1)) {
          const present = all.slice(0, count);
          const view = viewOf(
            present.map((key, index) => backingOf({ key, name: `ts-${99 - index}` })),
            present.map((key) => userService({ key })),
          );
          const text = encodeEntries(planEntries("egress", stored, view));
          const next = entriesOf({ binaryData: { "egress-services": text } });
          expect(next.size).toBe(count);
          for (const [name, entry] of stored) expect(next.get(name)).toEqual(entry);
          expect(encodeEntries(planEntries("egress", next, view))).toBe(text);
          stored = next;
        }
      }),
      seeded,
    );
  });

  test("one malformed entry hides no other", () => {
    const text = JSON.stringify({ broken: { ports: 1 }, "shop-db": entryOf() });
    expect(entriesOf({ binaryData: { "egress-services": toBase64(text) } })).toEqual(current);
  });

  test("the file appears with the first entry, and is left empty by the last", () => {
    expect(egressFiles(new Map(), [], { binaryData: {} })).toBeUndefined();
    const emptied = egressFiles(new Map(), [], { binaryData: egressFiles(current, [], undefined) });
    expect(textOf(emptied, "egress-services")).toBe("{}");
  });
});

describe("slices and readiness", () => {
  const group = {
    metadata: { name: "egress" },
    spec: {},
    status: { conditions: [{ type: "ProxyGroupAvailable", status: "True" }] },
  };
  const retargeted = { ...entryOf(), tailnetTarget: { ip: "100.64.0.1", fqdn: "" } };
  const slicesFor = (replicas, { backing = backingOf(), entry = entryOf(), current = [] } = {}) =>
    planSlices({ backing, entry, current, replicasOf: () => replicas });
  const addressesIn = (slices) =>
    slices.map(({ endpoints }) => endpoints.flatMap(({ addresses }) => addresses));

  test.for([
    [["10.96.0.1"], [["10.1.0.0"]]],
    [["fd00:96::1"], [["fd00::0"]]],
    [
      ["fd00:96::1", "10.96.0.1"],
      [["fd00::0"], ["10.1.0.0"]],
    ],
  ])("cluster IPs %j give slices of their own families", ([clusterIPs, expected]) => {
    expect(addressesIn(slicesFor([replicaOf(0)], { backing: backingOf({ clusterIPs }) }))).toEqual(expected);
  });

  const faults = {
    "is stopping": ({ pod }) => Object.assign(pod.metadata, { deletionTimestamp: "2026" }),
    "has crashed": ({ pod }) => Object.assign(pod.status, { conditions: [] }),
    "has its forerunner's state": ({ state }) => Object.assign(state.egress, { podIPv4: "10.9.9.9" }),
    "has no Pod": (replica) => Object.assign(replica, { pod: undefined }),
    "has no rules": ({ state }) => Object.assign(state.egress, { services: null }),
    "found no address": ({ state }) =>
      Object.assign(state.egress.services["shop-db"], { tailnetTargetIPs: null }),
  };

  test("exactly the sound replicas are listed and counted, whatever was listed before", async () => {
    const states = fc.array(fc.constantFrom(undefined, ...Object.keys(faults)), {
      minLength: 1,
      maxLength: 5,
    });
    await fc.assert(
      fc.property(states, (each) => {
        const current = slicesFor(each.map((_, ordinal) => replicaOf(ordinal)));
        const replicas = each.map((_, ordinal) => replicaOf(ordinal));
        for (const [ordinal, fault] of each.entries()) faults[fault]?.(replicas[ordinal]);
        const slices = slicesFor(replicas, { current });
        const sound = each.flatMap((fault, ordinal) => (fault ? [] : `10.1.0.${ordinal}`));
        expect(addressesIn(slices)).toEqual([sound]);
        expect(slicesFor(replicas, { current: slices })).toEqual(slices);

        const sized = { ...group, spec: { replicas: each.length } };
        const ready = readiness({ backing: backingOf(), group: sized, replicas, entry: entryOf(), slices });
        expect(ready.status).toBe(sound.length ? "True" : "False");
        if (sound.length) expect(ready.message).toContain(`${sound.length} out of ${each.length} `);
      }),
      seeded,
    );
  });

  test("endpoints in another order are left so", () => {
    const current = slicesFor([replicaOf(1), replicaOf(0)]);
    expect(slicesFor([replicaOf(0), replicaOf(1)], { current })).toEqual(current);
  });

  test("a replica with older rules serves on only if it did before, and only until another has caught up", () => {
    const current = slicesFor([replicaOf(0)]);
    const after = (...replicas) => addressesIn(slicesFor(replicas, { entry: retargeted, current }));
    expect(after(replicaOf(0), replicaOf(1))).toEqual([["10.1.0.0"]]);
    expect(after(replicaOf(0), replicaOf(1, retargeted))).toEqual([["10.1.0.1"]]);
  });

  test.for([
    ["ReadyToRouteTraffic", {}],
    ["PartiallyReadyToRouteTraffic", { replicas: [replicaOf(0)] }],
    ["RoutingPreviousConfig", { entry: retargeted }],
    ["NotReadyToRouteTraffic", { slices: slicesFor([]) }],
    ["TargetNotResolved", { replicas: [replicaOf(0, entryOf(), null)], slices: slicesFor([]) }],
    ["NoProxiesConfigured", { group: { ...group, spec: { replicas: 0 } }, slices: slicesFor([]) }],
    ["ClusterResourcesNotReady", { slices: [] }],
    ["ClusterResourcesNotReady", { group: undefined }],
  ])("%s", ([reason, change]) => {
    const replicas = [replicaOf(0), replicaOf(1)];
    const carriage = { backing: backingOf(), group, replicas, entry: entryOf(), slices: slicesFor(replicas) };
    expect(readiness({ ...carriage, ...change }).reason).toBe(reason);
  });

  test("the gate waits for the slices, but not for a target that does not resolve", () => {
    const carried = (...replicas) => [
      { backing: backingOf(), entry: entryOf(), slices: slicesFor(replicas) },
    ];
    expect(servicesToProbe(replicaOf(0), carried(replicaOf(1)))).toBeUndefined();
    expect(servicesToProbe(replicaOf(0), carried(replicaOf(0)))).toEqual([backingOf()]);
    expect(servicesToProbe(replicaOf(0, entryOf(), null), carried())).toEqual([]);
  });
});

test.for([
  [[], true],
  [[["TS_LOCAL_ADDR_PORT", "$(POD_IP):9002"]], true],
  [[["TS_LOCAL_ADDR_PORT", "[::]:9100"]], false],
  [[["TS_ENABLE_HEALTH_CHECK", "false"]], false],
])("with a sidecar and a class's variables %j, a Pod answers health checks: %s", ([variables, expected]) => {
  const env = [["TS_ENABLE_HEALTH_CHECK", "true"], ...variables].map(([name, value]) => ({ name, value }));
  const containers = [{ name: "linkerd-proxy" }, { name: "tailscale", env }];
  expect(answersHealthChecks({ spec: { containers } })).toBe(expected);
});

test.for([
  ["is ready", { status: "True" }, true],
  ["waits only for its gate", { status: "False", reason: "ReadinessGatesNotReady" }, true],
  ["is on a node that has died", { status: "False" }, false],
])("whether a gated Pod that %s gets traffic", ([, ready, expected]) => {
  const conditions = [
    { type: "ContainersReady", status: "True" },
    { type: "Ready", ...ready },
  ];
  const spec = { readinessGates: [{ conditionType: "tailscale.com/egress-services" }] };
  expect(isPodUp({ metadata: {}, spec, status: { conditions } })).toBe(expected);
});
