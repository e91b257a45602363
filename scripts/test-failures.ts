import { relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { PlaywrightSuite, VitestReport } from "./test-totals.ts";

export interface Failure {
  test: string;
  /** As thrown, with its stack. */
  error: string;
}

const mostShown = 5;
const widestLine = 200;

export function vitestFailures({ testResults }: VitestReport): Failure[] {
  return testResults.flatMap(({ name, message, assertionResults }) => {
    const file = relative(".", name);
    const tests = assertionResults
      .filter(({ status }) => status === "failed")
      .map(({ fullName, failureMessages }) => ({
        test: `${file} > ${fullName}`,
        error: failureMessages?.[0] ?? "",
      }));
    return message ? [{ test: file, error: message }, ...tests] : tests;
  });
}

export function playwrightFailures({ specs = [], suites = [] }: PlaywrightSuite): Failure[] {
  const own = specs
    .filter(({ ok }) => !ok)
    .map(({ file, title, tests }) => ({
      test: `${file} > ${title}`,
      error: tests[0]?.results[0]?.errors[0]?.message ?? "",
    }));
  return [...own, ...suites.flatMap(playwrightFailures)];
}

/** Short enough for the tail of a log: each test, its error's first line and the nearest line of our code. */
export function recap(failures: Failure[]): string[] {
  const lines = failures.slice(0, mostShown).flatMap(({ test, error }) => {
    const [first = "", ...rest] = stripVTControlCharacters(error).split("\n");
    const frame = rest.find((line) => /^\s+at .*\.tsx?:\d+/.test(line) && !line.includes("node_modules"));
    const details = [first, frame].flatMap((line) => (line ? `  ${line.trim().slice(0, widestLine)}` : []));
    return [`FAILED ${test}`, ...details];
  });
  return failures.length > mostShown ? [...lines, `and ${failures.length - mostShown} more`] : lines;
}
