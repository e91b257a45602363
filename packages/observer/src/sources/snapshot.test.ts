import { KubeError } from "@taildeck/kube";
import { expect, test } from "vitest";
import { createCaches } from "./caches.ts";
import { planningOf } from "./snapshot.ts";
import { WatchHealth } from "./watch-health.ts";

const namespace = "tailscale";

function filledCaches() {
  const caches = createCaches(undefined, { namespace, silenceMs: 30_000 }, console);
  for (const cache of Object.values(caches)) cache.lastContact = 100_000;
  return caches;
}

test.for(["nodes", "serviceAccounts"])(
  "a console that may not list %s takes them as unknown, and raises no notice",
  (name) => {
    const caches = filledCaches();
    const listed = () => planningOf(caches, { flavor: "none" }, namespace).view.sources[name]?.list();
    expect(listed()).toEqual([]);

    Object.assign(caches[name], { lastContact: 0, failure: new KubeError(403, "forbidden") });
    expect(listed()).toBeUndefined();
    const health = new WatchHealth(caches, 30_000);
    expect([health.hasTriedAll, health.check(100_000)]).toEqual([true, { notices: [] }]);
  },
);

test.for([
  ["official", true],
  ["taildeck", false],
  ["none", false],
])("plans for the operator %s assume the official one: %s", ([flavor, isOfficial]) => {
  expect(planningOf(filledCaches(), { flavor }, namespace).assumptions).toEqual({ isOfficial });
});
