// Passes if each mutant's schedule passes on the product, and fails on the mutant for the expected reason.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { closingLine } from "../../../scripts/test-totals.ts";
import { mutants } from "./mutants.ts";

const totals = { passed: 0, failed: 0, skipped: 0 };

function runSuite(seeds: string[], mutant?: string) {
  const hook = mutant ? ["--import", join(import.meta.dirname, "hook.ts")] : [];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...hook, join(import.meta.dirname, "../main.ts"), ...seeds],
    {
      env: { ...process.env, CHAOS_MUTANT: mutant },
      encoding: "utf8",
    },
  );
  return { hasPassed: status === 0, output: stdout + stderr };
}

function tell(isGood: boolean, what: string, output: string): void {
  totals[isGood ? "passed" : "failed"]++;
  console.log(isGood ? `passed    ${what}` : `FAILED    ${what}\n${output.replace(/^/gm, "    ")}`);
}

const product = runSuite(Object.values(mutants).map(({ seed }) => seed));
tell(product.hasPassed, "the operator as it is passes", product.output);
for (const [name, { seed, complaint }] of Object.entries(mutants)) {
  const { hasPassed, output } = runSuite([seed], name);
  tell(
    !hasPassed && output.includes(complaint),
    `an operator that ${name} fails with "${complaint}"`,
    output,
  );
}
console.log(`\n${closingLine(totals)}`);
process.exitCode = totals.failed ? 1 : 0;
