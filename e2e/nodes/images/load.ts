// Usage: load.ts URL FILE
// Makes the file, and sends requests at a steady rate until it is removed, each on a new connection. Then it prints a `Tally`.
import { existsSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { setInterval } from "node:timers/promises";

export interface Tally {
  sent: number;
  failed: number;
  /** The longest time between the starts of two requests that succeeded, with none in between. */
  longestGapMs: number;
}

const periodMs = 50;
const deadlineMs = 2_000;
/** It stops by itself after ten minutes, in case nobody removes the file. */
const mostRequests = 600_000 / periodMs;

const [url = "", file = ""] = process.argv.slice(2);

function send(): Promise<boolean> {
  return new Promise((resolve) => {
    get(url, { agent: false, signal: AbortSignal.timeout(deadlineMs) }, (response) =>
      resolve(response.resume().statusCode === 200),
    ).on("error", () => resolve(false));
  });
}

writeFileSync(file, "");
const requests: Promise<{ at: number; succeeded: boolean }>[] = [];
for await (const _ of setInterval(periodMs)) {
  if (!existsSync(file) || requests.length === mostRequests) break;
  const at = Date.now();
  requests.push(send().then((succeeded) => ({ at, succeeded })));
}

const successes = (await Promise.all(requests)).filter(({ succeeded }) => succeeded).map(({ at }) => at);
const tally: Tally = {
  sent: requests.length,
  failed: requests.length - successes.length,
  longestGapMs: Math.max(...successes.map((at, index) => at - (successes[index - 1] ?? at))),
};
console.log(JSON.stringify(tally));
