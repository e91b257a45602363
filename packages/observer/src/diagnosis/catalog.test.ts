import { compareKeys } from "@taildeck/reconcile/common";
import { statuses } from "@taildeck/reconcile/health";
import { pick } from "es-toolkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Catalog, serviceOrders } from "./catalog.ts";

const edit = fc.record({
  isRemoval: fc.boolean(),
  row: fc.record({
    kind: fc.constantFrom("Service", "Ingress"),
    namespace: fc.constantFrom("shop", "shop-2"),
    name: fc.constantFrom("cart", "web"),
    tailnet: fc.constantFrom("(default)", "staging", null),
    addresses: fc.constant([]),
    clusterAddresses: fc.constant([]),
    health: fc.record({ status: fc.constantFrom(...statuses), since: fc.constantFrom("2025", "2026") }),
  }),
});

test("after any edits, each order is that of a fresh sort, and no bucket is missing or empty", async () => {
  const property = fc.property(fc.array(edit, { maxLength: 40, size: "max" }), (edits) => {
    const catalog = new Catalog();
    const current = new Map();
    for (const { isRemoval, row } of edits) {
      const key = `${row.kind}/${row.namespace}/${row.name}`;
      catalog.replace(current.get(key), isRemoval ? undefined : row);
      if (isRemoval) current.delete(key);
      else current.set(key, row);
    }
    const rows = [...current.values()];
    for (const [order, keyOf] of Object.entries(serviceOrders)) {
      const sorted = rows.map((row) => ({ row })).sort((a, b) => compareKeys(keyOf(a), keyOf(b)));
      expect(catalog.items(order)).toMatchObject(sorted);
    }
    const items = catalog.items("name");
    for (const { row, bucket } of items) {
      expect(bucket).toEqual(pick(row, ["kind", "namespace", "tailnet"]));
      expect(catalog.buckets()).toContain(bucket);
    }
    expect(catalog.buckets()).toHaveLength(new Set(items.map(({ bucket }) => bucket)).size);
  });
  await fc.assert(property, { seed: 1 });
});

test("rows that a request holds while it asks RBAC do not change under it", () => {
  const catalog = new Catalog();
  const held = catalog.items("name");
  catalog.replace(undefined, {
    kind: "Service",
    namespace: "new",
    name: "web",
    health: {},
    addresses: [],
    clusterAddresses: [],
  });
  expect(held).toEqual([]);
});
