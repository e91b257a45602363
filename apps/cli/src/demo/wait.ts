import { retry } from "es-toolkit";

const pauseMs = 250;
const deadlineMs = 180_000;

/** Waits until `pending` returns an empty list. At the deadline, the error names what is still pending. */
export async function waitForAll(
  expectation: string,
  pending: () => string[] | Promise<string[]>,
  signal: AbortSignal,
): Promise<void> {
  const check = async () => {
    const names = await pending();
    if (names.length > 0) throw new Error(`gave up waiting for ${names.join(", ")} ${expectation}`);
  };
  await retry(check, { delay: pauseMs, retries: deadlineMs / pauseMs, signal });
}
