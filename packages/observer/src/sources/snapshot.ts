import type { Log } from "@taildeck/kube/log";
import type { Clock } from "@taildeck/reconcile/health/evidence";
import type { Problem } from "@taildeck/reconcile/health/finding";
import { isEqual } from "es-toolkit";
import type { Caches, Indexes } from "./caches.ts";
import type { Operator } from "./operator.ts";
import type { Tailnets } from "./tailnets.ts";

/** All that one round of diagnosis may look at. */
export interface Snapshot {
  namespace: string;
  log: Log;
  caches: Caches;
  indexes: Indexes;
  tailnets: Tailnets;
  operator: Operator;
  clock: Clock;
  /** Why the caches cannot be trusted, if they cannot. */
  unreadable?: Problem;
  /** In the first round nothing has just changed: it has only just been seen. */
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
