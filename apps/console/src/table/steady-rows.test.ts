import { expect, test } from "vitest";
import { isInOrder, keepRowOrder } from "./steady-rows.ts";

const idOf = (item) => item;

test.each([
  ["keeps the order when the list is sorted anew", "abc", "cab", "a b c", false],
  ["puts a newcomer last", "bc", "abc", "b c a", false],
  ["keeps the place of a row that left", "abc", "ac", "a (b) c", false],
  ["starts over when most rows left", "abc", "d", "d", true],
  ["empties with the list", "a", "", "", true],
  ["is in order when nothing moved", "ab", "abc", "a b c", true],
])("%s", (_, before, after, expected, inOrder) => {
  const rows = keepRowOrder(keepRowOrder([], [...before], idOf), [...after], idOf);
  expect(rows.map(({ id, gone }) => (gone ? `(${id})` : id)).join(" ")).toBe(expected);
  expect(isInOrder(rows, [...after])).toBe(inOrder);
});

test("a held row shows its latest content", () => {
  const byName = ({ name }) => name;
  const shown = keepRowOrder([], [{ name: "web", status: "Healthy" }], byName);
  expect(keepRowOrder(shown, [{ name: "web", status: "Down" }], byName)[0].item.status).toBe("Down");
});
