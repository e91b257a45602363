import { expect, test } from "vitest";
import { changedLeaves } from "./changed-leaves.ts";

test.each([
  [{ a: 1, b: undefined }, { a: 1 }, []],
  [{}, { a: { b: 1, c: 2 } }, ["a.b", "a.c"]],
  [{}, { a: {} }, ["a"]],
  [{ a: { b: 1 } }, { a: null }, ["a"]],
  [{ a: "xy" }, { a: "xz" }, ["a"]],
  [{ a: [{ b: 1 }, 2] }, { a: [{ b: 3 }, 2] }, ["a.0.b"]],
  [{ a: [1] }, { a: [1, 2] }, ["a"]],
  [{}, { constructor: { b: 1 } }, ["constructor.b"]],
])("from %j to %j", (before, after, paths) => {
  expect(changedLeaves(before, after).map(({ path }) => path.join("."))).toEqual(paths);
});

test("a list can be one leaf, which has both of its values", () => {
  expect(changedLeaves({ a: [1] }, { a: [2] }, { wholeLists: true })).toEqual([
    { path: ["a"], before: [1], after: [2] },
  ]);
});
