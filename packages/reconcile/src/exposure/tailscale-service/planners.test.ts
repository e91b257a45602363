import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ownersOf, planPublish, planRelease } from "../../common/tailscale-service.ts";
import { routeBetween } from "../../proxy/formats/ingress-routes.ts";
import { adoptableClaims } from "./adoption.ts";
import { planTraffic } from "./traffic.ts";

const seed = 20_260_101;

test("whatever the order in which clusters join and leave, the owners are those that joined, and the last deletes", async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.boolean(), fc.constantFrom("a", "b", "c", "d"))), (steps) => {
      const members = new Set();
      let stored;
      for (const [joins, operatorId] of steps) {
        const plan = joins
          ? planPublish(stored, { name: "svc:x", tags: ["tag:a"], operatorId })
          : planRelease(stored, operatorId);
        expect(["keep", "none"].includes(plan.action)).toBe(members.has(operatorId) === joins);
        if (plan.action !== "none") stored = plan.service;
        if (joins) members.add(operatorId);
        else members.delete(operatorId);
        expect(stored && ownersOf(stored).map(({ operatorID }) => operatorID)).toEqual(
          members.size ? [...members] : undefined,
        );
      }
    }),
    { seed },
  );
});

test("an entry of our own ID that belongs to a kube-apiserver group is never released", () => {
  const annotations = {
    "tailscale.com/owner-references": '{"ownerRefs":[{"operatorID":"us","resource":{"kind":"ProxyGroup"}}]}',
  };
  expect(planRelease({ name: "svc:x", annotations }, "us")).toEqual({ action: "none" });
});

describe("a group's traffic", () => {
  const group = { metadata: { name: "edge" }, spec: { type: "ingress" } };
  const routeOf = (index) => routeBetween([`100.64.0.${index}`], [`10.0.0.${index}`]);

  const entry = fc.record({
    claim: fc.constantFrom("held", "releasing", "moved", "none"),
    exists: fc.boolean(),
    backed: fc.boolean(),
    paused: fc.boolean(),
    routed: fc.boolean(),
    applied: fc.boolean(),
    advertised: fc.boolean(),
  });

  function worldOf(entries) {
    const all = entries.map((each, index) => ({
      ...each,
      index,
      name: `svc:s${index}`,
      key: `ns/s${index}`,
    }));
    const routesWhere = (flag) =>
      Object.fromEntries(all.filter((each) => each[flag]).map(({ name, index }) => [name, routeOf(index)]));
    const services = all
      .filter(({ exists }) => exists)
      .map(({ index, paused }) => ({
        metadata: {
          namespace: "ns",
          name: `s${index}`,
          annotations: { "taildeck/paused": String(paused) },
          finalizers: ["tailscale.com/service-pg-finalizer"],
        },
        spec: { clusterIPs: [`10.0.0.${index}`] },
      }));
    const claims = all
      .filter(({ claim }) => claim !== "none")
      .map(({ claim, name, key, index }) => ({
        tailnet: "",
        name,
        kind: "Service",
        holder: key,
        group: claim === "moved" ? "other" : "edge",
        releasing: claim === "releasing",
        addresses: [`100.64.0.${index}`],
      }));
    const advertiseServices = [
      "svc:stray",
      ...all
        .filter(({ advertised, routed }) => advertised && routed)
        .map(({ name }) => name)
        .reverse(),
    ];
    const replica = {
      ordinal: 0,
      pod: { status: { podIPs: [{ ip: "10.1.0.1" }] } },
      state: { applied: { podIPv4: "10.1.0.1", routes: routesWhere("applied") } },
      config: { advertiseServices },
    };
    const view = {
      replicas: () => [replica],
      service: (key) => services.find(({ metadata }) => `ns/${metadata.name}` === key),
      requestsFor: () => [],
      servicesWithClusterIp: (ip) => services.filter(({ spec }) => spec.clusterIPs.includes(ip)),
      hasReadyBackend: (key) => all.find((each) => each.key === key).backed,
      claim: (_, name) => claims.find((claim) => claim.name === name),
      claimsOnGroup: (name) => claims.filter((claim) => claim.group === name),
    };
    return { all, view, replica, current: { routes: routesWhere("routed"), sites: {} } };
  }

  test("an entry stays in its place until its Service leaves or, unpaused, loses its backends, and planning again changes nothing", async () => {
    await fc.assert(
      fc.property(fc.array(entry, { maxLength: 12 }), (entries) => {
        const { all, view, replica, current } = worldOf(entries);
        const before = replica.config.advertiseServices;
        const { routes, advertised } = planTraffic(group, current, view);
        const after = advertised.get(0);

        for (const { name, claim, exists, routed, backed, applied, paused } of all) {
          const belongs = exists && (claim === "held" || (claim === "none" && routed));
          expect(name in routes).toBe(belongs);
          const isOffered = paused && routed ? before.includes(name) : backed;
          expect(after.includes(name)).toBe(belongs && isOffered && (applied || before.includes(name)));
        }
        const kept = before.filter((name) => after.includes(name));
        expect([after.includes("svc:stray"), after.slice(0, kept.length)]).toEqual([false, kept]);

        replica.config = { advertiseServices: after };
        expect(planTraffic(group, { routes, sites: {} }, view)).toEqual({ routes, sites: {}, advertised });
      }),
      { seed, numRuns: 300 },
    );
  });

  test("a Service that merely inherited a route's cluster IP is not taken for its owner", () => {
    const { view, current } = worldOf([{ claim: "none", exists: true, routed: true }]);
    expect(adoptableClaims(group, current, view)).toMatchObject([
      { holder: "ns/s0", addresses: ["100.64.0.0"] },
    ]);
    view.service("ns/s0").metadata.finalizers = [];
    expect(adoptableClaims(group, current, view)).toEqual([]);
  });
});
