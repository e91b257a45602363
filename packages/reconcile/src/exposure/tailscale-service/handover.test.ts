import * as fc from "fast-check";
import { expect, test } from "vitest";
import { admit } from "./admission.ts";
import { handedOver, successorOf } from "./handover.ts";

/** Each Service is `[the name that it holds, the name that it asks for, what else is true of it]`. */
function worldOf(services) {
  const all = services.map(([holds, asks, traits], index) => ({
    holds,
    request: {
      kind: "Service",
      holder: `ns/s${index}`,
      name: `svc:${asks}`,
      group: "edge",
      problems: [],
      ...traits,
    },
  }));
  const requests = all.map(({ request }) => request);
  const published = all.filter(({ holds }) => holds !== undefined);
  const claims = new Map(
    published.map(({ holds, request: { kind, holder } }) => [
      `svc:${holds}`,
      { tailnet: "", name: `svc:${holds}`, kind, holder, group: "edge", addresses: ["100.64.0.1"] },
    ]),
  );
  const find = (key) => all.find(({ request }) => request.holder === key);
  const view = {
    group: (name) => ({
      metadata: { name },
      spec: { type: "ingress" },
      status: { conditions: [{ type: "ProxyGroupAvailable", status: name === "down" ? "False" : "True" }] },
    }),
    service: (key) => ({
      metadata: {
        annotations: { "taildeck/paused": String(find(key).request.paused ?? false) },
        finalizers: published.includes(find(key)) ? ["tailscale.com/service-pg-finalizer"] : [],
      },
    }),
    requestOf: ({ holder }) => find(holder).request,
    requestsFor: (name) => requests.filter((each) => each.name === name),
    claim: (_, name) => claims.get(name),
    claimsOnGroup: () => [],
  };
  return { requests, claims, view };
}

const swap = (traits) => [
  ["a", "b"],
  ["b", "a", traits],
];

test.for([
  ["a swap", swap(), "gives up svc:a"],
  [
    "a rotation",
    [
      ["a", "b"],
      ["b", "c"],
      ["c", "a"],
    ],
    "gives up svc:a",
  ],
  ["a swap whose name a refused newcomer wants too", [...swap(), [undefined, "a"]], "gives up svc:a"],
  ["a swap whose name a third published Service wants too", [...swap(), ["c", "a"]], "refused"],
  ["a swap with a paused Service", swap({ paused: true }), "refused"],
  ["a swap with an invalid Service", swap({ problems: ["a bad tag"] }), "refused"],
  ["a swap with a Service whose group is down", swap({ group: "down" }), "refused"],
  [
    "a rotation that has not reached its last Service",
    [
      ["a", "b"],
      ["b", "c"],
      ["c", "c"],
    ],
    "refused",
  ],
  [
    "a rename onto one side of a swap",
    [
      ["a", "b"],
      ["b", "c"],
      ["c", "b"],
    ],
    "refused",
  ],
])("the first Service in %s", ([, services, expected]) => {
  const { requests, view } = worldOf(services);
  const { verdict, giveUp } = admit(requests[0], view);
  expect(giveUp ? `gives up ${giveUp.name}` : verdict).toBe(expected);
});

test("however Services permute their names, and in whatever order they are looked at, none is refused and no name is dropped", async () => {
  const permutations = fc.integer({ min: 2, max: 7 }).chain((size) => {
    const names = [...Array(size).keys()];
    return fc.shuffledSubarray(names, { minLength: size });
  });
  await fc.assert(
    fc.property(permutations, fc.array(fc.nat(), { maxLength: 30 }), (wanted, order) => {
      const { requests, claims, view } = worldOf(wanted.map((asks, holds) => [holds, asks]));
      const heldBy = ({ holder }) => [...claims.values()].filter((claim) => claim.holder === holder);
      const release = (claim) => claims.set(claim.name, { ...claim, releasing: true });
      const look = (request) => {
        for (const claim of heldBy(request).filter(({ releasing }) => releasing))
          claims.set(claim.name, handedOver(claim, successorOf(claim, view)));
        const { verdict, giveUp, claim } = admit(request, view);
        expect(verdict).not.toBe("refused");
        if (giveUp) release(giveUp);
        if (claim)
          heldBy(request)
            .filter((each) => each !== claim)
            .forEach(release);
      };
      for (const index of order) look(requests[index % requests.length]);
      for (let round = 0; round <= 2 * requests.length; round++) requests.forEach(look);
      expect(requests.map((each) => heldBy(each).map(({ name }) => name))).toEqual(
        requests.map(({ name }) => [name]),
      );
    }),
    { seed: 20_260_101, numRuns: 200 },
  );
});

test("a name that is handed over is served by no group yet, and only an Ingress takes its certificate", () => {
  const claim = {
    name: "svc:a",
    kind: "Ingress",
    addresses: ["100.64.0.1"],
    domain: "a.ts.net",
    releasing: true,
  };
  const to = (kind) => handedOver(claim, { kind, holder: "ns/b", group: "edge" });
  const common = { name: "svc:a", holder: "ns/b", group: "edge" };
  expect(to("Ingress")).toEqual({ ...common, kind: "Ingress", domain: "a.ts.net" });
  expect(to("Service")).toEqual({ ...common, kind: "Service" });
});
