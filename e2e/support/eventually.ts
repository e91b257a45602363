import { setTimeout as delay } from "node:timers/promises";

/**
 * Runs `check` until it stops throwing, and returns what it returned. Fails with its last error.
 * A plain `false` counts as a failure too, so that a forgotten `expect` cannot pass.
 */
export async function eventually<T>(check: () => T | Promise<T>, { timeoutMs = 60_000 } = {}): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (let pauseMs = 25; ; pauseMs = Math.min(pauseMs * 1.5, 400)) {
    try {
      const result = await check();
      if (result === false) throw new Error(`still false after ${timeoutMs / 1000} s: ${check}`);
      return result;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await delay(pauseMs);
  }
}
