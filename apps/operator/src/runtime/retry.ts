import { setTimeout as delay } from "node:timers/promises";
import { isKubeError, type Log, messageOf } from "@taildeck/kube";

const retryMs = 1_000;

/** Retries a step of the operator's start through an outage, but not after a refusal that only a person can mend. */
export async function retryThroughOutage<T>(
  what: string,
  { log, signal }: { log: Log; signal: AbortSignal },
  step: () => Promise<T>,
): Promise<T> {
  for (; ; await delay(retryMs, undefined, { signal })) {
    try {
      return await step();
    } catch (error) {
      if (signal.aborted || isKubeError(error, 401, 403)) throw error;
      log.warn({ cause: messageOf(error) }, `cannot ${what}; retrying`);
    }
  }
}
