import { resolve } from "node:path";
import { expect, test } from "vitest";
import { playwrightFailures, recap, vitestFailures } from "./test-failures.ts";

test("Vitest's failures are the tests that failed and the files that did not load", () => {
  const assertionResults = [
    { fullName: "adds", status: "passed", failureMessages: [] },
    { fullName: "divides", status: "failed", failureMessages: ["Error: by zero"] },
  ];
  const testResults = [
    { name: resolve("e2e/sums.test.ts"), message: "", assertionResults },
    { name: resolve("e2e/broken.test.ts"), message: "Cannot find module", assertionResults: [] },
  ];
  expect(vitestFailures({ testResults })).toEqual([
    { test: "e2e/sums.test.ts > divides", error: "Error: by zero" },
    { test: "e2e/broken.test.ts", error: "Cannot find module" },
  ]);
});

test("Playwright's failures are found at any depth", () => {
  const spec = (title, ...errors) => ({
    file: "pages.spec.ts",
    title,
    ok: errors.length === 0,
    tests: [{ results: [{ errors }] }],
  });
  const suites = [{ specs: [spec("loads")], suites: [{ specs: [spec("saves", { message: "Timeout" })] }] }];
  expect(playwrightFailures({ suites })).toEqual([{ test: "pages.spec.ts > saves", error: "Timeout" }]);
});

test("the recap gives the error's first line and our nearest line, without colours", () => {
  const error = [
    "\u001b[31mError: 1 is not 2\u001b[39m",
    "a long diff",
    "    at check (/repo/node_modules/expect/index.ts:1:1)",
    "    at /repo/e2e/sums.test.ts:7:3",
    "    at eventually (/repo/e2e/support/eventually.ts:11:9)",
  ].join("\n");
  expect(recap([{ test: "adds", error }])).toEqual([
    "FAILED adds",
    "  Error: 1 is not 2",
    "  at /repo/e2e/sums.test.ts:7:3",
  ]);
});

test("the recap of many failures counts those that it leaves out", () => {
  const failures = [..."abcdefg"].map((test) => ({ test, error: "" }));
  expect(recap(failures)).toEqual([...[..."abcde"].map((test) => `FAILED ${test}`), "and 2 more"]);
  expect(recap([])).toEqual([]);
});
