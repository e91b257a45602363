import { execFileSync } from "node:child_process";
import type { App } from "@taildeck/sandbox";
import { percentile } from "es-toolkit";
import { startCluster } from "../../support/cluster.ts";
import { bundledCommand } from "../operator/testbed.ts";
import { eachRun, figure, type Plan, progress, type Row, ratio, typical, type Work } from "../work.ts";
import type { Outcome } from "./clients.ts";
import { Fleet } from "./fleet.ts";
import { bindings, listClients, signIn, users } from "./lists.ts";
import { openServicesPage, timeChanges } from "./live.ts";
import { timePreview } from "./preview.ts";

const full = { small: 500, large: 5_000, warmUpSeconds: 4, seconds: 6, changesEach: 3 };
const quick = { small: 100, large: 300, warmUpSeconds: 1, seconds: 2, changesEach: 1 };
const sizesOf = (plan: Plan) => (plan.quick ? quick : full);

const sized = ({ members }: Fleet): string => `${members.length.toLocaleString("en")} Services`;

const percentiles = (label: string, rank: number, runs: number[][]) =>
  figure(
    label,
    "ms",
    runs.map((times) => percentile(times, rank)),
  );

function listFigures(plan: Plan, fleet: Fleet, runs: Outcome[]) {
  const times = runs.map(({ latencies }) => latencies);
  const rates = times.map(({ length }) => length / sizesOf(plan).seconds);
  return {
    p95: percentiles(`p95 with ${sized(fleet)}`, 95, times),
    rate: figure(`replies a second with ${sized(fleet)}`, "", rates),
  };
}

type ListFigures = ReturnType<typeof listFigures>;

async function measureLists(plan: Plan, fleet: Fleet, { url }: App) {
  progress(`lists of ${sized(fleet)}`);
  const { warmUpSeconds, seconds } = sizesOf(plan);
  const ask = await listClients(fleet, url);
  await ask(warmUpSeconds);
  const atRest = await eachRun(plan, () => ask(seconds));
  const changing = await fleet.whileChanging(() => eachRun(plan, () => ask(seconds)));
  // Five a second go down, unless the machine falls behind.
  const seenDown = changing.map((run) => run.seenDown);
  progress(`the lists showed ${seenDown.join(", ")} Services going down in ${seconds} s`);
  if (Math.min(...seenDown) < 4 * seconds) throw new Error("the lists showed too few of the changes");
  return { atRest: listFigures(plan, fleet, atRest), changing: listFigures(plan, fleet, changing) };
}

function listRow(plan: Plan, work: string, large: ListFigures, small: ListFigures): Row {
  const growth = ratio("one p95 over the other", large.p95, small.p95);
  return {
    work,
    target: `p95 under 100 ms, and within 3 times that with ${sizesOf(plan).small}`,
    figures: [large.p95, small.p95, growth, large.rate, small.rate],
    met: typical(large.p95) < 100 && typical(growth) <= 3,
  };
}

async function measureChanges(plan: Plan, fleet: Fleet, { url }: App): Promise<Row> {
  progress("changes in the browser");
  await using browser = await openServicesPage(url, fleet.cluster.tokenOf("viewer"));
  const runs = await fleet.whileChanging(() =>
    eachRun(plan, () => timeChanges(fleet, browser.page, sizesOf(plan).changesEach)),
  );
  const p95 = percentiles("p95", 95, runs);
  return {
    work: `A change among ${sized(fleet)}, until the browser shows it`,
    target: "p95 under 1 s",
    figures: [p95, percentiles("p50", 50, runs)],
    met: typical(p95) < 1000,
  };
}

async function measurePreviews(plan: Plan, fleet: Fleet, { url }: App): Promise<Row> {
  progress("previews");
  const cookie = await signIn(url, fleet.cluster.tokenOf("admin"));
  const times = await fleet.whileChanging(() =>
    eachRun(plan, (run) => timePreview(fleet, url, cookie, `${100 + run}Mi`)),
  );
  const time = figure("until the whole reply is in", "ms", times);
  return {
    work: `Preview of a class that ${fleet.standalone.length} proxies use`,
    target: "under 1 s",
    figures: [time],
    met: typical(time) < 1000,
  };
}

function residentMb({ program }: App): number {
  return (Number(execFileSync("ps", ["-o", "rss=", "-p", String(program?.pid)])) * 1024) / 1e6;
}

async function measure(plan: Plan): Promise<Row[]> {
  await using cleanup = new AsyncDisposableStack();
  const cluster = await startCluster({
    command: bundledCommand,
    users: Object.fromEntries(users.map(({ name }) => [name, []])),
  });
  cleanup.defer(() => cluster.stop());
  const fleet = new Fleet(cluster);
  await fleet.prepare();
  await cluster.create(...bindings);
  await fleet.growTo(sizesOf(plan).small);
  const app = await cluster.startConsole();
  const small = await measureLists(plan, fleet, app);

  await app.stop();
  progress("growing the fleet");
  await fleet.growTo(sizesOf(plan).large);
  const startedAt = performance.now();
  await app.start();
  const start = figure("from its start until it is ready", "s", [(performance.now() - startedAt) / 1000]);
  const large = await measureLists(plan, fleet, app);
  return [
    listRow(
      plan,
      `API list with ${sized(fleet)} and ${users.length} clients, at rest`,
      large.atRest,
      small.atRest,
    ),
    listRow(plan, "The same while ten Services change each second", large.changing, small.changing),
    await measureChanges(plan, fleet, app),
    await measurePreviews(plan, fleet, app),
    {
      work: `The console with ${sized(fleet)}`,
      target: "",
      figures: [start, figure("resident after all of the above", "MB", [residentMb(app)])],
    },
  ];
}

/** The built console with default settings, on one fleet that grows. */
export const consoleWork: Work = { name: "console", measure };
