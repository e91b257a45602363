export interface Totals {
  passed: number;
  failed: number;
  skipped: number;
}

export interface VitestReport {
  testResults: {
    name: string;
    status: string;
    /** Why the file failed to load, or a hook of its own did. */
    message: string;
    assertionResults: { fullName: string; status: string; failureMessages: string[] | null }[];
  }[];
}

export interface PlaywrightSuite {
  suites?: PlaywrightSuite[];
  specs?: {
    file: string;
    title: string;
    ok: boolean;
    tests: { results: { errors: { message: string }[] }[] }[];
  }[];
}

export interface PlaywrightReport extends PlaywrightSuite {
  stats: { expected: number; unexpected: number; flaky: number; skipped: number };
  errors: unknown[];
}

export const nothing: Totals = { passed: 0, failed: 0, skipped: 0 };

export function add(a: Totals, b: Totals): Totals {
  return { passed: a.passed + b.passed, failed: a.failed + b.failed, skipped: a.skipped + b.skipped };
}

/** A step that went wrong outside any test, such as a crash or a lint error, counts as one failure. */
export function withOutcome(totals: Totals, succeeded: boolean): Totals {
  return succeeded ? totals : { ...totals, failed: Math.max(totals.failed, 1) };
}

export function vitestTotals({ testResults }: VitestReport): Totals {
  return testResults
    .map(({ status, assertionResults: tests }) => {
      const count = (wanted: string) => tests.filter((test) => test.status === wanted).length;
      const [passed, failed] = [count("passed"), count("failed")];
      return withOutcome({ passed, failed, skipped: tests.length - passed - failed }, status !== "failed");
    })
    .reduce(add, nothing);
}

export function playwrightTotals({ stats, errors }: PlaywrightReport): Totals {
  return {
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky + errors.length,
    skipped: stats.skipped,
  };
}

export function closingLine({ passed, failed, skipped }: Totals): string {
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
}
