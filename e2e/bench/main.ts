// Usage: scripts/bench.sh [--quick] [work]...
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { cpus, release, totalmem, type } from "node:os";
import { parseArgs } from "node:util";
import { chartOf } from "./chart.ts";
import { flood } from "./console/flood.ts";
import { consoleWork } from "./console/work.ts";
import { classEdit } from "./operator/class-edit.ts";
import { memory } from "./operator/memory.ts";
import { publishing } from "./operator/publishing.ts";
import { hasOfficial } from "./operator/testbed.ts";
import { tableOf } from "./report.ts";
import { progress, type Row, type Work } from "./work.ts";

const works: Work[] = [publishing, classEdit, memory, consoleWork, flood];

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean" } },
  allowPositionals: true,
});
const plan = { quick: values.quick ?? false, runs: values.quick ? 1 : 3 };
const names = works.map(({ name }) => name);
const unknown = positionals.find((name) => !names.includes(name));
if (unknown) throw new Error(`there is no work "${unknown}"; choose from ${names.join(", ")}`);

const says = (command: string, ...args: string[]) =>
  execFileSync(command, args, { encoding: "utf8" }).split("\n")[0];
const setting = [
  `${cpus().length} cores of ${cpus()[0]?.model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()} ${release()}.`,
  `Taildeck ${says("git", "describe", "--always", "--dirty")}, Node ${process.version}, ${says("kube-apiserver", "--version")}, ${says("etcd", "--version")}.`,
  hasOfficial
    ? `Official operator ${says("tailscale", "--version")}. Version 1.102 throttles its Kubernetes client to 20 requests a second, which later versions drop, so compare the request counts too.`
    : "The official operator did not run: it needs Linux, Go and the right to make namespaces.",
  "The node and tailnet are simulated. A real kubelet takes up to a minute to hand a proxy its config, which these times leave out.",
  plan.quick
    ? "Quick mode: one run, at small sizes. The targets are set for the full sizes, so it gives no verdicts."
    : `${plan.runs} runs.`,
];

const rows: Row[] = [];
for (const { name, measure } of works.filter(
  ({ name }) => !positionals.length || positionals.includes(name),
)) {
  progress(`== ${name} ==`);
  try {
    rows.push(...(await measure(plan)).map((row) => (plan.quick ? { ...row, met: undefined } : row)));
  } catch (error) {
    // The other works still run.
    console.error(`${name} could not be measured:`, error);
    process.exitCode = 1;
  }
}
progress("done");
console.log(`\n${setting.join("\n")}\n\n${tableOf(rows)}`);

const panels = rows.flatMap((row) => row.panels ?? []);
if (panels.length) {
  mkdirSync("dist", { recursive: true });
  writeFileSync("dist/bench.svg", chartOf(panels));
  console.log("\nThe chart is in dist/bench.svg.");
}
