import { conditionsKey } from "@taildeck/reconcile/kinds/ingress";
import { expect, test } from "vitest";
import { DirtySet } from "./dirty-set.ts";
import { trackChanges } from "./track-changes.ts";

const entryFor = (ingress, reason) => {
  const condition = {
    type: "TailscaleProxyReady",
    status: "False",
    reason,
    message: "",
    lastTransitionTime: "2026-01-01T00:00:00Z",
  };
  return { [conditionsKey(ingress)]: JSON.stringify({ ingress, conditions: [condition] }) };
};

test("an Ingress whose conditions in the ledger come, change or go is diagnosed again, and no other", () => {
  const listeners = {};
  const cacheOf = (name) => ({ onChange: (listener) => Object.assign(listeners, { [name]: listener }) });
  const dirty = new DirtySet();
  trackChanges(new Proxy({}, { get: (_, name) => cacheOf(name) }), { parentOf() {} }, () => dirty);

  const ledger = (...entries) => ({
    metadata: { name: "taildeck-conditions-0" },
    data: Object.assign({}, ...entries),
  });
  const before = ledger(
    entryFor("shop/same", "A"),
    entryFor("shop/changed", "A"),
    entryFor("shop/mended", "A"),
  );
  const after = ledger(
    entryFor("shop/same", "A"),
    entryFor("shop/changed", "B"),
    entryFor("shop/failing", "A"),
  );
  listeners.configMaps({ object: after, before, after });
  expect([...dirty.objects.Ingress].sort()).toEqual(["shop/changed", "shop/failing", "shop/mended"]);
});
