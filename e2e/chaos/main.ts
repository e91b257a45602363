// Usage: node e2e/chaos/main.ts [seed | scenario | race]...
import { messageOf } from "@taildeck/kube";
import { closingLine } from "../../scripts/test-totals.ts";
import { everything, runSuite } from "./suite.ts";

/** A whole run with fewer has lost its grip on the operator, however well those went. */
const leastSchedules = 500;

const chosen = process.argv.slice(2);
const seeds = { passed: new Set<string>(), failed: new Set<string>(), "not fired": new Set<string>() };

function fail(what: string, failureReport: string): void {
  seeds.failed.add(what);
  console.log(`FAILED    ${what}\n${failureReport.replace(/^/gm, "    ")}`);
}

// It would have ended an operator's process. The other schedules still run.
process.on("uncaughtException", (error) => fail("an uncaught exception", error.stack ?? error.message));

await runSuite(chosen.length ? chosen : everything, ({ seed, is, failureReport = "" }) => {
  if (is === "failed") return fail(seed, failureReport);
  if (is === "not fired" && chosen.includes(seed)) return fail(seed, "the fault found nothing to hit");
  seeds[is].add(seed);
  console.log(`${is.padEnd(9)} ${seed}`);
}).catch((error) => fail("the suite", messageOf(error)));

const { passed, failed, "not fired": notFired } = seeds;
if (chosen.length === 0 && passed.size + failed.size < leastSchedules)
  fail("the suite", `fewer than ${leastSchedules} schedules ran`);
if (failed.size) console.log(`\nReplay one with make chaos SEED=<seed>:\n${[...failed].join("\n")}`);
console.log(`\n${Math.round(process.uptime())} s; ${notFired.size} faults did not fire, and are not counted`);
console.log(closingLine({ passed: passed.size, failed: failed.size, skipped: 0 }));
process.exit(failed.size ? 1 : 0);
