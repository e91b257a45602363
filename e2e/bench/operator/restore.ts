import { eachRun, figure, type Plan, progress, type Row, ratio, typical } from "../work.ts";
import { capMs, type Fleet, fleetNamespace, keysOf } from "./fleet.ts";
import { hasStalled, loadFigures, type Reading, startMeter } from "./meter.ts";
import type { Contestant, Testbed } from "./testbed.ts";

export interface Turn extends Reading {
  seconds: number;
  isCapped: boolean;
  addressed: number;
}

/**
 * The Services exist before the contestant starts, as after a restore. The clock runs from its first request about one of
 * them, so it counts neither their creation nor a program's start.
 */
export async function restore(
  testbed: Testbed,
  fleet: Fleet,
  contestant: Contestant,
  count: number,
  ms = capMs,
): Promise<Turn> {
  const { cluster } = testbed;
  const keys = keysOf("app", count);
  await fleet.add(keys, "ingress");
  const read = startMeter(cluster, contestant);
  const turn = await testbed.during(contestant, async () => {
    const isCapped = !(await fleet.haveAddresses(keys, ms));
    const [end, addressed, load] = [Date.now(), fleet.addressed, read()];
    // What it writes after the last address is part of the cost.
    if (contestant === testbed.ours) await cluster.quiet();
    const { writes, calls } = read();
    const start = Math.min(
      writes.find(({ namespace }) => namespace === fleetNamespace)?.at ?? end,
      calls.find(({ route }) => route === "getService")?.at ?? end,
    );
    const isStuck = hasStalled({ writes });
    return { ...load, isStuck, writes, calls, isCapped, addressed, seconds: (end - start) / 1000 };
  });
  if (turn.isCapped && (contestant !== testbed.official || turn.isStuck))
    throw new Error(`${contestant.name} gave only ${turn.addressed} of ${count} Services an address`);
  progress(
    `${contestant.name}: ${turn.addressed} of ${count} in ${turn.seconds} s, ${turn.writes.length} writes, ${turn.calls.length} control calls`,
  );
  await fleet.clear();
  return turn;
}

const timeOf = (label: string, turns: Turn[]) =>
  figure(
    label,
    "s",
    turns.map(({ seconds }) => seconds),
    turns.some(({ isCapped }) => isCapped),
  );

/** A call about one Tailscale Service, as against a sign-in or a list that serves them all. */
const isForOne = ({ path }: Turn["calls"][number]) => path.includes("svc:") || path.includes("svc%3A");

function costOf(label: string, turns: Turn[], count: number) {
  const isCapped = turns.some((turn) => turn.isCapped);
  const tally = (what: string, of: (turn: Turn) => number) =>
    figure(`${label}, ${what}`, "", turns.map(of), isCapped);
  return {
    writes: tally("writes each", ({ writes }) => writes.length / count),
    calls: tally("control calls each", ({ calls }) => calls.filter(isForOne).length / count),
    shared: tally(
      "other control calls in all",
      ({ calls }) => calls.filter((call) => !isForOne(call)).length,
    ),
  };
}

export async function race(testbed: Testbed, fleet: Fleet, plan: Plan): Promise<Row[]> {
  const [count, ms] = plan.quick ? [50, 5_000] : [500, capMs];
  const runs = await eachRun(plan, async () => ({
    floor: await restore(testbed, fleet, testbed.floor, count),
    ours: await restore(testbed, fleet, testbed.ours, count),
    official: testbed.official && (await restore(testbed, fleet, testbed.official, count, ms)),
  }));
  const turnsOf = (who: keyof (typeof runs)[number]) => runs.flatMap((run) => run[who] ?? []);
  const [ours, floor, official] = [turnsOf("ours"), turnsOf("floor"), turnsOf("official")];
  const [time, floorTime, officialTime] = [
    timeOf("Taildeck", ours),
    timeOf("floor", floor),
    timeOf("official", official),
  ];
  const [gain, overhead] = [
    ratio("faster by", officialTime, time),
    ratio("Taildeck to floor", time, floorTime),
  ];
  const done = figure(
    "official, with an address by then",
    "",
    official.map(({ addressed }) => addressed),
  );
  const cost = costOf("Taildeck", ours, count);
  const entrants = Object.entries({ official, Taildeck: ours, floor }).filter(([, turns]) => turns.length);
  const panelOf = (title: string, barOf: typeof timeOf) => ({
    title,
    bars: entrants.map((entrant) => barOf(...entrant)),
  });
  const ifOfficialRan = <T>(...items: T[]) => (testbed.official ? items : []);
  return [
    {
      work: `${count} HA Services, until all have an address`,
      target: "10× faster than the official operator",
      figures: [time, ...ifOfficialRan(officialTime, gain), ...(officialTime.lowerBound ? [done] : [])],
      met: testbed.official && typical(gain) >= 10,
      panels: [
        panelOf(`Time until ${count} HA Services have an address`, timeOf),
        panelOf("Kubernetes writes for each", (label, turns) => ({
          ...costOf(label, turns, count).writes,
          label,
        })),
        panelOf("Control API calls about each", (label, turns) => ({
          ...costOf(label, turns, count).calls,
          label,
        })),
      ],
    },
    {
      work: "The same, against the floor",
      target: "within 2×",
      figures: [floorTime, overhead],
      met: typical(overhead) <= 2,
    },
    {
      work: "Cost of each",
      target: "2 control calls, 4 writes",
      figures: [
        ...Object.values(cost),
        ...ifOfficialRan(...Object.values(costOf("official", official, count))),
        costOf("floor", floor, count).writes,
      ],
      met: typical(cost.calls) <= 2 && typical(cost.writes) <= 4,
    },
    {
      work: "CPU in use meanwhile",
      target: "",
      figures: [...loadFigures("Taildeck", ours), ...ifOfficialRan(...loadFigures("official", official))],
    },
  ];
}

export async function growth(testbed: Testbed, fleet: Fleet, plan: Plan): Promise<Row> {
  const [few, many] = plan.quick ? [10, 100] : [200, 2_000];
  const runs = await eachRun(plan, async () => ({
    small: await restore(testbed, fleet, testbed.ours, few),
    large: await restore(testbed, fleet, testbed.ours, many),
  }));
  const [small, large] = [
    timeOf(
      `${few}`,
      runs.map(({ small }) => small),
    ),
    timeOf(
      `${many}`,
      runs.map(({ large }) => large),
    ),
  ];
  const factor = ratio("longer by", large, small);
  return {
    work: `${many} Services against ${few}`,
    target: "at most 12×",
    figures: [small, large, factor],
    met: typical(factor) <= 12,
  };
}
