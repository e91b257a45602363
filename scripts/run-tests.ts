// Runs the named suites, all of them even if one fails, and ends with their total. make calls it.
import { spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Failure, playwrightFailures, recap, vitestFailures } from "./test-failures.ts";
import {
  add,
  closingLine,
  nothing,
  playwrightTotals,
  type Totals,
  vitestTotals,
  withOutcome,
} from "./test-totals.ts";

const isolate = "scripts/isolate.sh";
const failure = withOutcome(nothing, false);
const reports = mkdtempSync(join(tmpdir(), "taildeck-reports-"));
const interruption = new AbortController();
const failedTests: Failure[] = [];

async function run(command: string, args: string[] = [], env: Record<string, string> = {}): Promise<boolean> {
  const child = spawn(command, args, {
    stdio: "inherit",
    env: { ...process.env, ...env },
    signal: interruption.signal,
    // unshare, which the isolated suites run under, ignores SIGTERM. Killing it ends all that it started.
    killSignal: command === isolate ? "SIGKILL" : "SIGTERM",
  });
  const [code] = await once(child, "exit").catch((error: Error) => [
    console.error(`${command}: ${error.message}`),
  ]);
  return code === 0;
}

/** A runner that leaves no report has crashed, whatever its exit code. */
function readReport<Report>(
  file: string,
  count: (report: Report) => Totals,
  failuresIn: (report: Report) => Failure[],
): Totals {
  if (!existsSync(file)) return failure;
  const report: Report = JSON.parse(readFileSync(file, "utf8"));
  failedTests.push(...failuresIn(report));
  return count(report);
}

async function check(script: string): Promise<Totals> {
  return withOutcome(nothing, await run("pnpm", ["--silent", script]));
}

async function vitest(project: string, wrapper = "env", shard?: string): Promise<Totals> {
  const report = join(reports, `${randomUUID()}.json`);
  const args = [
    "run",
    `--project=${project}`,
    "--reporter=default",
    "--reporter=json",
    `--outputFile.json=${report}`,
    ...(shard ? [`--shard=${shard}`] : []),
  ];
  // With CI set, Vitest only prints lines. Otherwise each shard would redraw its progress over the others'.
  const succeeded = await run(wrapper, ["node_modules/.bin/vitest", ...args], shard ? { CI: "true" } : {});
  return withOutcome(readReport(report, vitestTotals, vitestFailures), succeeded);
}

/** The cluster tests mostly wait, so three shards share even two cores well. */
async function clusterShards(): Promise<Totals> {
  const shards = [1, 2, 3].map((index) => vitest("cluster", "env", `${index}/3`));
  return (await Promise.all(shards)).reduce(add);
}

async function playwright(): Promise<Totals> {
  const chromium = spawnSync("scripts/install-chromium.sh", {
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
  });
  if (chromium.status !== 0) return failure;
  const report = join(reports, "browser.json");
  const args = ["test", "--config=e2e/browser/playwright.config.ts", "--reporter=list,json"];
  const env = { CHROMIUM: chromium.stdout.trim(), PLAYWRIGHT_JSON_OUTPUT_FILE: report };
  const succeeded = await run("e2e/node_modules/.bin/playwright", args, env);
  return withOutcome(readReport(report, playwrightTotals, playwrightFailures), succeeded);
}

let consoleBuild: Promise<boolean> | undefined;
function buildConsole(): Promise<boolean> {
  consoleBuild ??= run("scripts/build-console.sh");
  return consoleBuild;
}

async function withConsole(suite: () => Promise<Totals>): Promise<Totals> {
  return (await buildConsole()) ? suite() : failure;
}

const suites: Record<string, () => Promise<Totals>> = {
  lint: async () => add(await check("lint"), await check("typecheck")),
  unit: () => vitest("unit"),
  cluster: () => withConsole(clusterShards),
  browser: () => withConsole(playwright),
  "package-test": () => vitest("package"),
  interop: async () => ((await run("scripts/install-interop.sh")) ? vitest("interop", isolate) : failure),
  "node-test": async () =>
    (await run("scripts/install-nodes.sh")) ? withConsole(() => vitest("nodes", isolate)) : failure,
};

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => interruption.abort());

let total = nothing;
const summary: string[] = [];
async function runSuite(name: string): Promise<void> {
  const suite = suites[name];
  if (!suite) throw new Error(`there is no suite "${name}"; choose from ${Object.keys(suites).join(", ")}`);
  console.log(`\n== ${name} ==`);
  const started = Date.now();
  const totals = interruption.signal.aborted ? failure : await suite();
  total = add(total, totals);
  summary.push(
    `${name.padEnd(8)} ${totals.failed ? "FAILED" : "ok"} in ${Math.round((Date.now() - started) / 1000)} s`,
  );
}

const names = new Set(process.argv.slice(2));

async function lintAndBuild(): Promise<void> {
  if (names.has("lint")) await runSuite("lint");
  if (names.has("cluster") || names.has("browser")) await buildConsole();
}

// On two cores the unit tests use one. A suite with a sandbox needs both, so it runs alone.
await Promise.all([lintAndBuild(), names.has("unit") && runSuite("unit")]);
for (const name of names.difference(new Set(["lint", "unit"]))) await runSuite(name);
rmSync(reports, { recursive: true });
console.log(["", ...recap(failedTests), ...summary, closingLine(total)].join("\n"));
process.exitCode = total.failed > 0 ? 1 : 0;
