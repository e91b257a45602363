import { progress } from "../work.ts";
import type { Arena, Contestant } from "./arena.ts";
import { capMs, type Fleet, fleetNamespace, keysOf } from "./fleet.ts";
import { type Reading, startMeter } from "./meter.ts";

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
  arena: Arena,
  fleet: Fleet,
  contestant: Contestant,
  count: number,
  ms = capMs,
): Promise<Turn> {
  const { cluster } = arena;
  const keys = keysOf("app", count);
  await fleet.add(keys, "ingress");
  const read = startMeter(cluster, contestant);
  const turn = await arena.during(contestant, async () => {
    const isCapped = !(await fleet.haveAddresses(keys, ms));
    const [end, addressed, load] = [Date.now(), fleet.addressed, read()];
    // What it writes after the last address is part of the cost.
    if (contestant === arena.ours) await cluster.quiet();
    const { writes, calls } = read();
    const start = Math.min(
      writes.find(({ namespace }) => namespace === fleetNamespace)?.at ?? end,
      calls.find(({ route }) => route === "getService")?.at ?? end,
    );
    return { ...load, writes, calls, isCapped, addressed, seconds: (end - start) / 1000 };
  });
  if (turn.isCapped && contestant !== arena.official)
    throw new Error(`${contestant.name} gave only ${turn.addressed} of ${count} Services an address`);
  progress(
    `${contestant.name}: ${turn.addressed} of ${count} in ${turn.seconds} s, ${turn.writes.length} writes, ${turn.calls.length} control calls`,
  );
  await fleet.clear();
  return turn;
}
