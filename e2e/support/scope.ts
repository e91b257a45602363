import { dirname } from "node:path";
import { afterAll, beforeEach, expect } from "vitest";

/** How long something that tests start goes on running. */
export interface Scope {
  /** Runs after the scope's last test. What is added last runs first. */
  onEnd(action: () => Promise<unknown>): void;
  /** Prints these logs whenever one of the scope's tests fails. */
  showOnFailure(logs: () => string): void;
}

/** Lasts for the test file that is being loaded. */
export const fileScope: Scope = {
  onEnd: (action) => afterAll(() => action().then(() => {})),
  showOnFailure: (logs) => beforeEach(({ onTestFailed }) => onTestFailed(() => console.error(logs()))),
};

/**
 * Lasts for a suite: the test files of one folder, which share what the folder's `fixture.ts` starts.
 * They run one after another in one worker, which evaluates `fixture.ts` only for the first of them.
 */
class SuiteScope implements Scope {
  readonly #endActions = new AsyncDisposableStack();
  readonly #logs: (() => string)[] = [];

  onEnd(action: () => Promise<unknown>): void {
    this.#endActions.defer(async () => void (await action()));
  }

  showOnFailure(logs: () => string): void {
    this.#logs.push(logs);
  }

  /** Checks the state that the suite's files have left, whichever of them ran and in whatever order. */
  checkAtEnd(claim: string, check: () => Promise<unknown>): void {
    this.onEnd(() =>
      check().catch((cause) => {
        this.showLogs();
        throw new Error(`The suite's closing check failed: ${claim}`, { cause });
      }),
    );
  }

  showLogs(): void {
    for (const logs of this.#logs) console.error(logs());
  }

  /** Runs every action, even if one fails. */
  end(): Promise<void> {
    return this.#endActions.disposeAsync();
  }
}

const suites = new Map<string, SuiteScope>();

/** The scope of the suite that the current test file belongs to. */
export function currentSuite(): SuiteScope {
  const folder = dirname(expect.getState().testPath ?? "");
  const suite = suites.get(folder) ?? new SuiteScope();
  suites.set(folder, suite);
  return suite;
}
