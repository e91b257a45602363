import { median } from "es-toolkit";
import { eachRun, figure, type Plan, progress, type Row, ratio, typical } from "../work.ts";
import { type Fleet, keysOf } from "./fleet.ts";
import type { Testbed } from "./testbed.ts";

/** The median time from creating a lone Service until it has an address. */
async function loneMs({ cluster }: Testbed, fleet: Fleet, keys: string[], restMs: number): Promise<number> {
  await fleet.addBackends(keys);
  const times: number[] = [];
  for (const key of keys) {
    await cluster.quiet(restMs);
    const start = performance.now();
    await fleet.add([key], "ingress");
    await fleet.expectAddresses([key]);
    times.push(performance.now() - start);
  }
  progress(`one more beside ${fleet.addressed - keys.length}: ${times.map(Math.round).join(", ")} ms`);
  return median(times);
}

export async function oneMore(testbed: Testbed, fleet: Fleet, plan: Plan): Promise<Row> {
  const [count, tries, restMs] = plan.quick ? [50, 1, 500] : [1_000, 3, 4_000];
  const runs = await eachRun(plan, async () => {
    const times = await testbed.during(testbed.ours, async () => {
      // The first only warms the operator up, which would otherwise flatter the full group.
      await loneMs(testbed, fleet, keysOf("first", 1), 0);
      const empty = await loneMs(testbed, fleet, keysOf("early", tries), restMs);
      await fleet.add(keysOf("app", count), "ingress");
      await fleet.expectAddresses(keysOf("app", count));
      const full = await loneMs(testbed, fleet, keysOf("late", tries), restMs);
      return { empty, full, trickle: await loneMs(testbed, fleet, keysOf("trickle", 2 * tries + 1), 0) };
    });
    await fleet.clear();
    return times;
  });
  const empty = figure(
    "on an empty group",
    "ms",
    runs.map(({ empty }) => empty),
  );
  const full = figure(
    `beside ${count}`,
    "ms",
    runs.map(({ full }) => full),
  );
  const trickle = figure(
    "the same, each straight after the last",
    "ms",
    runs.map(({ trickle }) => trickle),
  );
  const factor = ratio("longer by", full, empty);
  return {
    work: `One more Service, after ${restMs / 1000} s of rest`,
    target: "within 2×",
    figures: [empty, full, factor, trickle],
    met: typical(factor) <= 2,
  };
}
