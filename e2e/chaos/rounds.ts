import { messageOf } from "@taildeck/kube/errors";
import { remove } from "es-toolkit";
import { referenceTo, type Snapshot } from "../interop/differential/observer.ts";
import { NotFired, type Scene } from "./faults/fault.ts";
import { differences, excess, losses, orphans, unfinished } from "./oracles.ts";
import { scenarios } from "./scenarios/all.ts";
import { createdBy, perform, type Scenario, type Step, stepsOf, wipe } from "./scenarios/scenario.ts";
import { type Outcome, oneOf, type Schedule, schedulesFor, type Targets, targetsOf } from "./schedules.ts";
import { snapshotOf } from "./stage/snapshot.ts";
import type { Stage } from "./stage/stage.ts";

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
  readonly #stage: Stage;
  readonly #scenario: Scenario;

  constructor(stage: Stage, scenario: Scenario) {
    this.#stage = stage;
    this.#scenario = scenario;
  }

  async setUp(): Promise<void> {
    const { given = { tailnet: [] } } = this.#scenario;
    await wipe(this.#stage);
    await perform(this.#stage, given);
    await this.#stage.settle(restPolls.undisturbed, () => unfinished(this.#stage.witness, given));
  }

  async record(): Promise<void> {
    const stage = this.#stage;
    const { witness } = stage;
    const before = snapshotOf(witness);
    for (const [name, step] of stepsOf(this.#scenario)) {
      const harm = this.#begin();
      await perform(stage, step);
      await stage.lull();
      // On a machine that stalls, a watch may be quiet only because it is late.
      await witness.catchUp();
      await stage.settle(restPolls.undisturbed, () => {
        assertNone([...harm, ...losses(witness, step)]);
        return [...unfinished(witness, step), ...(name === "delete" ? orphans(witness, before) : [])];
      });
      const [end, churn] = [snapshotOf(witness), [...witness.churn]];
      this.references.push({ name, step, end, churn, targets: targetsOf(stage.wire) });
    }
  }

  /** Throws if an oracle objects. Otherwise the step is done, even if the fault has not fired. */
  async play(
    reference: Reference,
    schedule?: Schedule,
  ): Promise<{ hasFired: boolean; isRoundOver: boolean }> {
    const stage = this.#stage;
    const { witness, wire } = stage;
    const harm = this.#begin();
    let judged = reference;
    const obstacles = () => {
      // What a step that was given up halfway makes and unmakes has no undisturbed run to compare with.
      const churn = [
        ...losses(witness, judged.step),
        ...(judged === reference ? excess(witness, reference.churn) : []),
      ];
      assertNone([
        ...harm,
        ...churn.filter((line) => !(schedule?.fault.stopsTraffic && line.includes(" Hosts "))),
      ]);
      return differences(witness, judged.end);
    };
    const scene: Scene = {
      stage,
      target: schedule?.target ?? "",
      act: () => perform(stage, reference.step),
      converge: () => stage.settle(restPolls.disturbed, obstacles),
      deleteEverything: () => {
        judged = this.references.at(-1) as Reference;
        return perform(stage, judged.step);
      },
      async actUntil(hasFired) {
        await scene.act();
        await stage.until(() => {
          if (hasFired()) return [];
          return stage.hasRested(restPolls.disturbed) ? obstacles() : ["it does not come to rest"];
        });
        if (!hasFired()) throw new NotFired();
      },
    };
    const hasFired = await (schedule?.fault.inject(scene) ?? scene.act()).then(
      () => true,
      (error) => {
        if (!(error instanceof NotFired)) throw error;
        wire.releaseWatches();
        return false;
      },
    );
    await scene.converge();
    return { hasFired, isRoundOver: judged !== reference };
  }

  /** Starts a step's records. The list that it returns grows if a user's last object goes before what was made for it. */
  #begin(): string[] {
    const stage = this.#stage;
    const { witness, wire, operator } = stage;
    const steps = stepsOf(this.#scenario).map(([, step]) => step);
    const [created, kept] = [createdBy(steps), steps.at(-1)?.tailnet ?? []];
    const harm: string[] = [];
    wire.clear();
    witness.clear();
    operator.log.length = 0;
    stage.onRemoved = (object) => {
      const isLast =
        created.includes(referenceTo(object)) &&
        !witness.objects.some((each) => created.includes(referenceTo(each)));
      const left = isLast ? witness.onTailnets.filter((name) => !kept.includes(name)) : [];
      if (left.length) harm.push(`${referenceTo(object)} vanished while the tailnet still had ${left}`);
    };
    return harm;
  }
}

/** What went wrong, and what each stage's operator last wrote and complained of. */
export function accountOf(error: unknown, ...stages: Stage[]): string {
  const lines = stages.flatMap(({ wire, operator }) => [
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
export async function* runScenario(stage: Stage, name: string, chosen?: Schedule[]): AsyncGenerator<Outcome> {
  const rounds = new Rounds(stage, oneOf("scenario", scenarios, name));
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
        yield { seed: schedule.seed, is: "failed", account: accountOf(error, stage) };
        if (pending.length) await rounds.setUp();
        break;
      }
    }
  }
}
