import { eachRun, figure, type Plan, type Row, ratio, typical } from "../work.ts";
import { type Fleet, keysOf } from "./fleet.ts";
import { restore } from "./restore.ts";
import { controlLatencyMs, type Testbed } from "./testbed.ts";

export async function besideAHang(testbed: Testbed, fleet: Fleet, plan: Plan): Promise<Row> {
  const { cluster, ours } = testbed;
  const count = plan.quick ? 50 : 500;
  const { tailnet: other } = await cluster.addTailnet("other");
  other.latencyMs = controlLatencyMs;
  await testbed.during(ours, () => fleet.addGroup("other", "other"));

  async function secondsBesideTheHang(): Promise<number> {
    // Its lists still answer. Otherwise its Services would wait before their first write, and cost the others nothing.
    const mend = other.fail({ route: ["getService", "putService"], hang: true });
    await fleet.add(keysOf("stuck", count), "other");
    const { seconds, calls } = await restore(testbed, fleet, ours, count).finally(mend);
    if (!calls.some(({ path }) => path.includes("stuck"))) throw new Error("no call met the hang");
    return seconds;
  }

  const runs = await eachRun(plan, async () => ({
    alone: (await restore(testbed, fleet, ours, count)).seconds,
    beside: await secondsBesideTheHang(),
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
