import * as fc from "fast-check";
import { expect, test } from "vitest";
import { paginate } from "./paging.ts";

const keyOf = ({ rank, name }) => [rank, name];
const rows = fc.uniqueArray(fc.record({ rank: fc.nat(3), name: fc.string({ unit: "grapheme" }) }), {
  selector: ({ name }) => name,
});

test("paging meets each item that stays exactly once, in order, while others go", async () => {
  const orders = fc.constantFrom("asc", "desc");
  const property = fc.property(rows, fc.integer({ min: 1, max: 4 }), orders, (items, limit, order) => {
    const met = [];
    let cursor = null;
    do {
      const remaining = items.filter((item) => !met.includes(item) || item.rank % 2 === 0);
      const page = paginate(remaining, { limit, cursor, offset: 0, order }, keyOf);
      expect(page.total).toBe(remaining.length);
      met.push(...page.items);
      cursor = page.nextCursor;
    } while (cursor);
    const ascending = items.toSorted((a, b) => a.rank - b.rank || (a.name < b.name ? -1 : 1));
    expect(met).toEqual(order === "asc" ? ascending : ascending.reverse());
  });
  await fc.assert(property, { seed: 1 });
});

test("an offset jumps to a page, and a full last page has no cursor", () => {
  const page = paginate([4, 3, 2, 1], { limit: 2, offset: 2 }, (item) => [item]);
  expect(page).toEqual({ items: [3, 4], nextCursor: null, total: 4 });
});

test.each(["nonsense", btoa("{}"), btoa("[null]")])("the cursor %s is refused", (cursor) => {
  expect(() => paginate([1], { limit: 1, offset: 0, cursor }, (item) => [item])).toThrow(/^cursor: /);
});
