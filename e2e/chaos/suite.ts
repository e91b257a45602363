import { groupBy, partition, range } from "es-toolkit";
import { ControlProxy } from "./proxy/servers.ts";
import { allRaces, clusters, raceOf, runRaces } from "./races.ts";
import { accountOf, runScenario } from "./rounds.ts";
import { scenarios } from "./scenarios/all.ts";
import { type Outcome, oneOf, scheduleOf } from "./schedules.ts";
import { Stage } from "./stage/stage.ts";

/** A schedule mostly waits, so this many control planes share two cores well. */
const maxStages = Number(process.env.CHAOS_STAGES ?? 5);

export const everything = [...Object.keys(scenarios), "race"];

/** Each of `selection` is a seed, a scenario's name for all of its schedules, or `race` for all races. */
export async function runSuite(
  selection: string[],
  report: (outcome: Outcome) => void,
  stageLimit = maxStages,
): Promise<void> {
  const [raceSeeds, others] = partition(selection, (each) => /^race\b/.test(each));
  const races = raceSeeds.flatMap((each) => (each === "race" ? allRaces() : [raceOf(each)]));
  const jobs = Object.entries(groupBy(others, (each) => each.split("/")[0] ?? "")).map(([name, seeds]) => {
    oneOf("scenario", scenarios, name);
    return { name, schedules: seeds.includes(name) ? undefined : seeds.map(scheduleOf) };
  });

  await using running = new AsyncDisposableStack();
  const control = running.use(await ControlProxy.start());
  const count = Math.max(Math.min(jobs.length, stageLimit), races.length ? clusters.length : 0);
  const stages: Stage[] = [];
  const work = async (stage: Stage) => {
    for (let job = jobs.shift(); job; job = jobs.shift()) {
      try {
        for await (const outcome of runScenario(stage, job.name, job.schedules)) report(outcome);
      } catch (error) {
        report({ seed: `${job.name} (undisturbed)`, is: "failed", account: accountOf(error, stage) });
      }
    }
  };
  await Promise.all(
    range(count).map(async (index) => {
      const stage = running.use(await Stage.start(control, `stage-${index}`));
      stages.push(stage);
      await work(stage);
    }),
  );
  if (races.length) for await (const outcome of runRaces(stages, races)) report(outcome);
}
