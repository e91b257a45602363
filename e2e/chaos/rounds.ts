import { messageOf } from "@taildeck/kube";
import { remove } from "es-toolkit";
import { referenceTo, type Snapshot } from "../interop/differential/observer.ts";
import { NotFired, type StepContext } from "./faults/fault.ts";
import { differences, excess, losses, orphans, unfinished } from "./oracles.ts";
import { scenarios } from "./scenarios/all.ts";
import { createdBy, perform, type Scenario, type Step, stepsOf, wipe } from "./scenarios/scenario.ts";
import { type Outcome, oneOf, type Schedule, schedulesFor, type Targets, targetsOf } from "./schedules.ts";
import { snapshotOf } from "./testbed/snapshot.ts";
import type { Testbed } from "./testbed/testbed.ts";

/** How long nothing may be written, in polls. A state that others are measured by has to stand longer. */
const restPolls = { undisturbed: 6, disturbed: 2 };

/** A step, and how it went without a fault. */
interface Reference {
  name: string;
  step: Step;
  end: Snapshot;
  churn: string[];
  targets: Targets;
}

function assertNone(wrongs: string[]): void {
  if (wrongs.length) throw new Error(wrongs.join("\n"));
}

/** Plays a scenario round after round. Each step starts where the last one ended, so each can carry a schedule of its own. */
class Rounds {
  readonly references: Reference[] = [];
  readonly #testbed: Testbed;
  readonly #scenario: Scenario;

  constructor(testbed: Testbed, scenario: Scenario) {
    this.#testbed = testbed;
    this.#scenario = scenario;
  }

  async setUp(): Promise<void> {
    const { given = { tailnet: [] } } = this.#scenario;
    await wipe(this.#testbed);
    await perform(this.#testbed, given);
    await this.#testbed.settle(restPolls.undisturbed, () => unfinished(this.#testbed.monitor, given));
  }

  async record(): Promise<void> {
    const testbed = this.#testbed;
    const { monitor } = testbed;
    const before = snapshotOf(monitor);
    for (const [name, step] of stepsOf(this.#scenario)) {
      const harm = this.#begin();
      await perform(testbed, step);
      await testbed.untilIdle();
      // On a machine that stalls, a watch may be quiet only because it is late.
      await monitor.catchUp();
      await testbed.settle(restPolls.undisturbed, () => {
        assertNone([...harm, ...losses(monitor, step)]);
        return [...unfinished(monitor, step), ...(name === "delete" ? orphans(monitor, before) : [])];
      });
      const [end, churn] = [snapshotOf(monitor), [...monitor.churn]];
      this.references.push({ name, step, end, churn, targets: targetsOf(testbed.wire) });
    }
  }

  /** Throws if an oracle objects. Otherwise the step is done, even if the fault has not fired. */
  async play(
    reference: Reference,
    schedule?: Schedule,
  ): Promise<{ hasFired: boolean; isRoundOver: boolean }> {
    const testbed = this.#testbed;
    const { monitor, wire } = testbed;
    const harm = this.#begin();
    let judged = reference;
    const obstacles = () => {
      // What a step that was given up halfway makes and unmakes has no undisturbed run to compare with.
      const churn = [
        ...losses(monitor, judged.step),
        ...(judged === reference ? excess(monitor, reference.churn) : []),
      ];
      assertNone([
        ...harm,
        ...churn.filter((line) => !(schedule?.fault.stopsTraffic && line.includes(" Hosts "))),
      ]);
      return differences(monitor, judged.end);
    };
    const context: StepContext = {
      testbed,
      target: schedule?.target ?? "",
      act: () => perform(testbed, reference.step),
      converge: () => testbed.settle(restPolls.disturbed, obstacles),
      deleteEverything: () => {
        judged = this.references.at(-1) as Reference;
        return perform(testbed, judged.step);
      },
      async actUntil(hasFired) {
        await context.act();
        await testbed.until(() => {
          if (hasFired()) return [];
          return testbed.hasRested(restPolls.disturbed) ? obstacles() : ["it does not come to rest"];
        });
        if (!hasFired()) throw new NotFired();
      },
    };
    const hasFired = await (schedule?.fault.inject(context) ?? context.act()).then(
      () => true,
      (error) => {
        if (!(error instanceof NotFired)) throw error;
        wire.releaseWatches();
        return false;
      },
    );
    await context.converge();
    return { hasFired, isRoundOver: judged !== reference };
  }

  /** Starts a step's records. The list that it returns grows if a user's last object goes before what was made for it. */
  #begin(): string[] {
    const testbed = this.#testbed;
    const { monitor, wire, operator } = testbed;
    const steps = stepsOf(this.#scenario).map(([, step]) => step);
    const [created, kept] = [createdBy(steps), steps.at(-1)?.tailnet ?? []];
    const harm: string[] = [];
    wire.clear();
    monitor.clear();
    operator.log.length = 0;
    testbed.onRemoved = (object) => {
      const isLast =
        created.includes(referenceTo(object)) &&
        !monitor.objects.some((each) => created.includes(referenceTo(each)));
      const left = isLast ? monitor.onTailnets.filter((name) => !kept.includes(name)) : [];
      if (left.length) harm.push(`${referenceTo(object)} vanished while the tailnet still had ${left}`);
    };
    return harm;
  }
}

/** What went wrong, and what each testbed's operator last wrote and complained of. */
export function failureReportOf(error: unknown, ...testbeds: Testbed[]): string {
  const lines = testbeds.flatMap(({ wire, operator }) => [
    "--- writes ---",
    ...wire.calls
      .filter(({ facts }) => facts.isWrite)
      .map(({ facts, result }) => `${facts.name} ${result?.status ?? "(not carried out)"}`)
      .slice(-40),
    "--- log ---",
    ...operator.log.filter((line) => !line.includes('"level":30')).slice(-15),
  ]);
  return [messageOf(error), ...lines].join("\n");
}

/** Runs the scenario undisturbed, and then under these schedules, or else under its share of all. Throws if it fails without a fault. */
export async function* runScenario(
  testbed: Testbed,
  name: string,
  chosen?: Schedule[],
): AsyncGenerator<Outcome> {
  const rounds = new Rounds(testbed, oneOf("scenario", scenarios, name));
  await rounds.setUp();
  await rounds.record();
  const { references } = rounds;
  const pending = chosen
    ? [...chosen]
    : schedulesFor(name, new Map(references.map((each) => [each.name, each.targets])));
  const missed = new Set<Schedule>();

  while (pending.length) {
    for (const reference of references) {
      if (pending.length === 0) return;
      const schedule = pending.find(({ step }) => step === reference.name);
      remove(pending, (each) => each === schedule);
      try {
        const { hasFired, isRoundOver } = await rounds.play(reference, schedule);
        // Whether a status is written once or twice is a matter of timing, so a miss gets a second try.
        if (schedule && !hasFired && !missed.has(schedule)) pending.push(schedule);
        else if (schedule) yield { seed: schedule.seed, is: hasFired ? "passed" : "not fired" };
        if (schedule && !hasFired) missed.add(schedule);
        if (isRoundOver) break;
      } catch (error) {
        if (!schedule) throw error;
        yield { seed: schedule.seed, is: "failed", failureReport: failureReportOf(error, testbed) };
        if (pending.length) await rounds.setUp();
        break;
      }
    }
  }
}
