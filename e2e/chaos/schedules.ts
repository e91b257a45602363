import { hash } from "node:crypto";
import { minBy, sortBy, uniq } from "es-toolkit";
import { callFaults } from "./faults/calls.ts";
import { type Fault, hasSucceeded, targetOf } from "./faults/fault.ts";
import { replicaFaults } from "./faults/replicas.ts";
import { watchFaults } from "./faults/watches.ts";
import type { Wire } from "./proxy/wire.ts";
import { scenarios } from "./scenarios/all.ts";

const faults = { ...callFaults, ...watchFaults, ...replicaFaults };

/** One fault at one point of one step. Its seed, `<scenario>/<step>/<fault>/<target>`, says all of it. */
export interface Schedule {
  seed: string;
  scenario: string;
  step: string;
  fault: Fault;
  target: string;
}

export interface Outcome {
  seed: string;
  is: "passed" | "failed" | "not fired";
  /** For a failure: what was wrong, and what the operator did. */
  failureReport?: string;
}

export type Targets = Record<Fault["aims"], string[]>;

export function oneOf<T>(what: string, choices: Record<string, T>, name: string): T {
  if (Object.hasOwn(choices, name)) return choices[name] as T;
  throw new Error(`there is no ${what} "${name}"; choose from ${Object.keys(choices).join(", ")}`);
}

export function scheduleOf(seed: string): Schedule {
  const [scenario = "", step = "", fault = "", target] = seed.split("/");
  oneOf("step", oneOf("scenario", scenarios, scenario).steps, step);
  if (!target) throw new Error(`"${seed}" has no target; a seed is <scenario>/<step>/<fault>/<target>`);
  return { seed, scenario, step, fault: oneOf("fault", faults, fault), target };
}

/** What the operator was seen to do in an undisturbed step. */
export function targetsOf({ calls, changed }: Wire): Targets {
  const done = calls.filter(hasSucceeded);
  const writes = done.filter(({ facts }) => facts.isWrite).map((call) => targetOf(call, calls));
  // How often a read is repeated depends on the clock, and so does whether a missing CRD is looked for.
  const reads = done
    .filter(({ facts }) => !facts.isWrite && !facts.name.startsWith("version:"))
    .filter(({ facts }) => facts.name !== "list:servicemonitors")
    .map(({ facts }) => `${facts.name}:1`);
  return {
    write: uniq(writes),
    call: uniq([...writes, ...reads]),
    "tailnet list": ["listServices", "listDevices"],
    resource: [...changed].filter((resource) => resource !== "leases"),
    owners: ["services", "ingresses", "connectors", "peerrelays"].filter((resource) => changed.has(resource)),
  };
}

/** A number in [0, 1) that depends on nothing but the seed, so that every run takes the same share. */
export const randomOf = (seed: string): number => hash("sha256", seed, "buffer").readUInt32BE() / 2 ** 32;

export function schedulesFor(scenario: string, targetsByStep: Map<string, Targets>): Schedule[] {
  const schedules = Object.entries(faults).flatMap(([name, { aims, share, endsRound }]) => {
    const seeds = [...targetsByStep]
      .filter(([step]) => !(endsRound && step === "delete"))
      .flatMap(([step, targets]) => targets[aims].map((target) => `${scenario}/${step}/${name}/${target}`));
    const taken =
      share === "one"
        ? [
            minBy(
              seeds.filter((seed) => seed.endsWith(":1")),
              randomOf,
            ) ?? [],
          ].flat()
        : seeds.filter((seed) => randomOf(seed) < share);
    return taken.map(scheduleOf);
  });
  // Shuffled, so that each kind of fault meets what the others leave in the operator's memory.
  return sortBy(schedules, [({ seed }) => randomOf(`order of ${seed}`)]);
}
