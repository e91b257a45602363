import { expect, test } from "vitest";
import { closingLine, nothing, playwrightTotals, vitestTotals, withOutcome } from "./test-totals.ts";

const file = (status, ...tests) => ({ status, assertionResults: tests.map((status) => ({ status })) });

test.for([
  ["passing files", [file("passed", "passed", "passed"), file("passed", "passed")], "3 passed, 0 failed"],
  ["failing tests", [file("failed", "passed", "failed", "failed")], "1 passed, 2 failed"],
  [
    "files that cannot load",
    [file("failed"), file("failed"), file("passed", "passed")],
    "1 passed, 2 failed",
  ],
  ["a failed hook", [file("failed", "skipped", "pending")], "0 passed, 1 failed, 2 skipped"],
])("Vitest's total with %s", ([, testResults, line]) => {
  expect(closingLine(vitestTotals({ testResults }))).toBe(line);
});

test("Playwright's flaky tests and errors outside tests are failures", () => {
  const stats = { expected: 5, unexpected: 1, flaky: 1, skipped: 0 };
  expect(closingLine(playwrightTotals({ stats, errors: [{}] }))).toBe("5 passed, 3 failed");
});

test("a step that fails counts once, unless its tests already show it", () => {
  expect(withOutcome(nothing, true).failed).toBe(0);
  expect(withOutcome(nothing, false).failed).toBe(1);
  expect(withOutcome({ ...nothing, failed: 4 }, false).failed).toBe(4);
});
