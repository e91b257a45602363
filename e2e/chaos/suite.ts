import { groupBy, partition, range } from "es-toolkit";
import { ControlProxy } from "./proxy/servers.ts";
import { allRaces, clusters, raceOf, runRaces } from "./races.ts";
import { failureReportOf, runScenario } from "./rounds.ts";
import { scenarios } from "./scenarios/all.ts";
import { type Outcome, oneOf, scheduleOf } from "./schedules.ts";
import { Testbed } from "./testbed/testbed.ts";

/** A schedule mostly waits, so this many control planes share two cores well. */
const maxTestbeds = Number(process.env.CHAOS_STAGES ?? 5);

export const everything = [...Object.keys(scenarios), "race"];

/** Each of `selection` is a seed, a scenario's name for all of its schedules, or `race` for all races. */
export async function runSuite(
  selection: string[],
  report: (outcome: Outcome) => void,
  testbedLimit = maxTestbeds,
): Promise<void> {
  const [raceSeeds, others] = partition(selection, (each) => /^race\b/.test(each));
  const races = raceSeeds.flatMap((each) => (each === "race" ? allRaces() : [raceOf(each)]));
  const jobs = Object.entries(groupBy(others, (each) => each.split("/")[0] ?? "")).map(([name, seeds]) => {
    oneOf("scenario", scenarios, name);
    return { name, schedules: seeds.includes(name) ? undefined : seeds.map(scheduleOf) };
  });

  await using running = new AsyncDisposableStack();
  const control = running.use(await ControlProxy.start());
  const count = Math.max(Math.min(jobs.length, testbedLimit), races.length ? clusters.length : 0);
  const testbeds: Testbed[] = [];
  const work = async (testbed: Testbed) => {
    for (let job = jobs.shift(); job; job = jobs.shift()) {
      try {
        for await (const outcome of runScenario(testbed, job.name, job.schedules)) report(outcome);
      } catch (error) {
        report({
          seed: `${job.name} (undisturbed)`,
          is: "failed",
          failureReport: failureReportOf(error, testbed),
        });
      }
    }
  };
  await Promise.all(
    range(count).map(async (index) => {
      const testbed = running.use(await Testbed.start(control, `testbed-${index}`));
      testbeds.push(testbed);
      await work(testbed);
    }),
  );
  if (races.length) for await (const outcome of runRaces(testbeds, races)) report(outcome);
}
