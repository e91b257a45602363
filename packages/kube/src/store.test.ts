import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Store } from "./store.ts";

class OpenStore extends Store {
  put(name, values) {
    this.set(name, values && { metadata: { name }, values });
  }
}

const values = ["x", "y", "z"];
const edit = fc.tuple(
  fc.constantFrom("a", "b", "c"),
  fc.option(fc.array(fc.constantFrom(...values, undefined), { maxLength: 3 }), { nil: undefined }),
);

test("after any edits, an index finds what a search would, each object once", async () => {
  await fc.assert(
    fc.property(fc.array(edit), (edits) => {
      const store = new OpenStore(expect.unreachable);
      const index = store.index((object) => object.values);
      for (const each of edits) store.put(...each);
      for (const value of values) {
        const found = store.list().filter((object) => object.values.includes(value));
        expect(index(value)).toHaveLength(found.length);
        expect(new Set(index(value))).toEqual(new Set(found));
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
