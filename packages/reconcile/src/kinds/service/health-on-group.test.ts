import { isEqual } from "es-toolkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { severity } from "../../health/health.ts";
import { underBrake } from "../../health/paused.ts";
import { annotate, both, inHost, inPublished, justNow, report, set, shared } from "../testing/changes.ts";
import { replicaFaults } from "../testing/replica-faults.ts";
import { serviceFaults } from "../testing/service-faults.ts";
import { assessHa, unpublish, world } from "../testing/world.ts";

// Each row: what is wrong, how it is made so, the verdict with its failing hops, whether it serves, and some of its words.
const cases = [...serviceFaults, ...replicaFaults];

function assessWith(...changes) {
  const w = world();
  both(...changes)(w);
  return assessHa(w);
}

test("a Service with a whole path is Healthy", () => {
  expect(assessWith()).toMatchObject({
    summary: "Healthy/Healthy",
    serving: true,
    applied: true,
    replicas: { ready: 2, desired: 2 },
    dnsName: "shop-web.tail1.ts.net",
    addresses: ["100.100.0.1"],
  });
});

test.for(cases)("%s", ([, change, summary, serving, words]) => {
  const result = assessWith(change);
  expect(result).toMatchObject({ summary, serving, message: expect.stringContaining(words) });
  expect(result.fix === "").toBe(summary.startsWith("Progressing"));
});

test.for([
  [
    "a stale condition",
    (w) => report(w.service, { type: "TailscaleIngressSvcValid", message: "invalid Service: mended since" }),
  ],
  ["an endpoint that does not state its readiness", set({ endpoints: [{ addresses: ["10.2.0.1"] }] })],
  ["an old failure to create a Pod", set({ failedCreate: { metadata: {}, message: "exceeded quota" } })],
  ["an approved host that the tailnet does not call ready", inHost({ configured: "needs-config" })],
  ["a deletion that was repaired before the last reading", set({ recreatedAt: justNow })],
  ["other clusters that agree", inPublished(shared)],
  ["the same name in capitals", (w) => annotate(w, "hostname", "Shop-Web")],
  ["default tags that are unknown", set({ tags: undefined })],
])("%s is no fault", ([, change]) => {
  expect(assessWith(change).summary).toBe("Healthy/Healthy");
});

test("a deletion that was repaired between two readings is Down until the next", () => {
  expect(assessWith(set({ recreatedAt: justNow, readAt: justNow - 1 }))).toMatchObject({
    summary: "Down/TailscaleServiceDeleted tailscaleService",
    verdict: { awaits: "services" },
    serving: false,
  });
});

test.for([
  ["deleted", set({ services: [] }), "TailscaleServiceDeleted"],
  ["never created", unpublish, "Paused"],
])("during a pause, the fix for a Tailscale Service that was %s is to resume", ([, change, reason]) => {
  const brake = { state: "paused", message: "Remove the annotation." };
  expect(underBrake(assessWith(change).verdict, brake)).toMatchObject({
    status: "Down",
    reason,
    fix: brake.message,
  });
});

test("what holds back a serving group is a warning for its Services", () => {
  expect(assessWith(set({ className: "gone" }))).toMatchObject({
    summary: "Healthy/Healthy",
    warnings: [{ reason: "ProxyClassNotFound" }],
  });
});

test("so is a group's lack of static endpoints, with a fix of its own", () => {
  const fixed = {
    metadata: { name: "fixed", generation: 1 },
    spec: { staticEndpoints: { nodePort: { ports: [{ port: 31_000, endPort: 31_001 }] } } },
    status: { conditions: [{ type: "ProxyClassReady", status: "True", observedGeneration: 1 }] },
  };
  expect(assessWith(set({ className: "fixed", proxyClasses: [fixed], nodes: [] }))).toMatchObject({
    summary: "Healthy/Healthy",
    warnings: [{ reason: "StaticEndpointsUnavailable", fix: expect.stringContaining("ExternalIP") }],
  });
});

test("faults together are never Healthy, are marked on the path, and are Down only if nothing serves", async () => {
  // Two changes to one object could undo each other, so each fault is taken whole from a world of its own.
  const patchOf = (change) => {
    const [whole, broken] = [world(), world()];
    change(broken);
    return Object.fromEntries(Object.entries(broken).filter(([key, value]) => !isEqual(value, whole[key])));
  };
  await fc.assert(
    fc.property(fc.shuffledSubarray(cases, { minLength: 1, maxLength: 3 }), (picked) => {
      const { verdict, summary, serving } = assessWith(...picked.map(([, change]) => set(patchOf(change))));
      expect(severity(verdict.status)).toBeLessThan(severity("Healthy"));
      expect(summary).toContain(" ");
      if (verdict.status === "Down") expect(serving).toBe(false);
    }),
    { seed: 20260102, numRuns: 1_000 },
  );
});
