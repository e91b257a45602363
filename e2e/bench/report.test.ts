import { expect, test } from "vitest";
import { describe, tableOf } from "./report.ts";
import { figure, ratio } from "./work.ts";

test.each([
  [figure("ours", "s", [9.126, 7.5, 8.04]), "ours: 8.04 s (7.5–9.13)"],
  [figure("writes", "", [1536.4]), "writes: 1,536"],
  [figure("official", "s", [600, 600, 600], true), "official: over 600 s"],
  [
    ratio("gain", figure("", "s", [600, 600, 600], true), figure("", "s", [10, 5, 6])),
    "gain: over 100× (60–120)",
  ],
])("a figure is its median and range, and a capped one a lower bound: %#", (given, text) => {
  expect(describe(given)).toBe(text);
});

test("a miss stands out, and a row without a verdict has none", () => {
  const rows = [true, false, undefined].map((met) => ({
    work: "w",
    target: "t",
    met,
    figures: [figure("a", "", [1])],
  }));
  const verdicts = tableOf(rows)
    .split("\n")
    .slice(2)
    .map((line) => line.split("|")[4].trim());
  expect(verdicts).toEqual(["met", "**missed**", ""]);
});
