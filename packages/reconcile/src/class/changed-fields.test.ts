import { expect, test } from "vitest";
import { changedFields, fieldChanges } from "./changed-fields.ts";

test.each([
  [{ a: { b: 1, c: 2 } }, { a: { c: 2, b: 1 } }, []],
  [{ a: { b: 1 } }, { a: { b: 2, c: { d: 3 } } }, ["spec.a.b", "spec.a.c.d"]],
  [{ env: [{ name: "A" }] }, { env: [{ name: "B" }] }, ["spec.env"]],
  [{}, { pod: {} }, ["spec.pod"]],
  [{}, { "a\0b": 1 }, ["spec.ab"]],
])("from %j to %j", (before, after, fields) => {
  expect(changedFields({ spec: before }, { spec: after })).toEqual(fields);
});

test("a label named like a method is a label", () => {
  expect(fieldChanges({ metadata: { labels: { constructor: "a" } } }, {})).toEqual([
    { path: ["metadata", "labels", "constructor"], removed: true },
  ]);
});
