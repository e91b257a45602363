import { eventually } from "../../support/eventually.ts";
import { eachRun, figure, type Plan, progress, type Row, ratio, typical } from "../work.ts";
import type { Arena } from "./arena.ts";
import { controlLatencyMs } from "./arena.ts";
import { type Fleet, keysOf } from "./fleet.ts";

export async function besideAHang(arena: Arena, fleet: Fleet, plan: Plan): Promise<Row> {
  const { cluster, ours } = arena;
  const count = plan.quick ? 50 : 500;
  const { tailnet: other } = await cluster.addTailnet("other");
  other.latencyMs = controlLatencyMs;
  await arena.during(ours, () => fleet.addGroup("other", "other"));
  const [healthy, stuck] = [keysOf("app", count), keysOf("stuck", count)];
  await fleet.addBackends(healthy);

  async function secondsFor({ hangs }: { hangs: boolean }): Promise<number> {
    let mend = () => {};
    const seconds = await arena.during(ours, async () => {
      // Both cases begin with an operator that has signed in to the other tailnet, and published there.
      await fleet.add(keysOf("first", 1), "other");
      await fleet.expectAddresses(keysOf("first", 1));
      if (hangs) {
        mend = other.fail({ hang: true });
        const before = other.requests.length;
        await fleet.add(stuck, "other");
        await eventually(() => other.requests.length > before);
      }
      await cluster.quiet(500);
      const start = performance.now();
      await fleet.add(healthy, "ingress");
      await fleet.expectAddresses(healthy);
      return (performance.now() - start) / 1000;
    });
    mend();
    progress(`${count} Services ${hangs ? "beside a tailnet that hangs" : "alone"}: ${seconds.toFixed(1)} s`);
    await fleet.clear();
    return seconds;
  }

  const runs = await eachRun(plan, async () => ({
    alone: await secondsFor({ hangs: false }),
    beside: await secondsFor({ hangs: true }),
  }));
  const alone = figure(
    "alone",
    "s",
    runs.map(({ alone }) => alone),
  );
  const beside = figure(
    `beside ${count} that hang`,
    "s",
    runs.map(({ beside }) => beside),
  );
  const factor = ratio("longer by", beside, alone);
  return {
    work: `${count} Services while another tailnet hangs`,
    target: "at most 1.2×",
    figures: [alone, beside, factor],
    met: typical(factor) <= 1.2,
  };
}
