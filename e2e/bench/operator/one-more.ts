import { median } from "es-toolkit";
import { eachRun, figure, type Plan, progress, type Row, ratio, typical } from "../work.ts";
import type { Arena } from "./arena.ts";
import { type Fleet, keysOf } from "./fleet.ts";

/** The median time from creating a lone Service until it has an address. Each finds the operator at rest. */
async function loneMs({ cluster }: Arena, fleet: Fleet, keys: string[], restMs: number): Promise<number> {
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

export async function oneMore(arena: Arena, fleet: Fleet, plan: Plan): Promise<Row> {
  const [count, tries, restMs] = plan.quick ? [100, 1, 1_000] : [1_000, 3, 6_000];
  const runs = await eachRun(plan, async () => {
    const times = await arena.during(arena.ours, async () => {
      // The first only warms the operator up, which would otherwise flatter the full group.
      await loneMs(arena, fleet, keysOf("first", 1), 0);
      const empty = await loneMs(arena, fleet, keysOf("early", tries), 1_000);
      await fleet.add(keysOf("app", count), "ingress");
      await fleet.expectAddresses(keysOf("app", count));
      return { empty, full: await loneMs(arena, fleet, keysOf("late", tries), restMs) };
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
  const factor = ratio("longer by", full, empty);
  return {
    work: "One more Service",
    target: "within 2×",
    figures: [empty, full, factor],
    met: typical(factor) <= 2,
  };
}
