import type { Log } from "@taildeck/kube/log";
import type { Clock } from "@taildeck/reconcile/health/evidence";
import type { Problem } from "@taildeck/reconcile/health/finding";
import { isEqual } from "es-toolkit";
import type { Caches, Indexes } from "./caches.ts";
import type { Operator } from "./operator.ts";
import type { Tailnets } from "./tailnets.ts";

/** Everything that one round of diagnosis may read. */
export interface Snapshot {
  namespace: string;
  log: Log;
  caches: Caches;
  indexes: Indexes;
  tailnets: Tailnets;
  operator: Operator;
  clock: Clock;
  /** Why the cluster cannot be read, if it cannot. The caches may then be out of date. */
  unreadable?: Problem;
  /** In the first round every object is new to the observer, which does not mean that it has just changed. */
  isFirst: boolean;
}

/** Some facts about an object, and when they last changed. */
export interface Progress {
  facts: unknown;
  changedAt: number;
}

export function progress(
  before: Progress | undefined,
  facts: unknown,
  { isFirst, clock }: Snapshot,
): Progress {
  if (before && isEqual(before.facts, facts)) return before;
  return { facts, changedAt: isFirst ? 0 : clock.now };
}
