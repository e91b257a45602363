import type { Log } from "@taildeck/kube";
import { type Assumptions, ClusterView, storedClaims } from "@taildeck/reconcile/cluster";
import type { Clock, Problem } from "@taildeck/reconcile/health";
import { isEqual } from "es-toolkit";
import { type Caches, ifReadable } from "./caches.ts";
import { type Operator, settingsOf } from "./operator.ts";
import { type SecretFacts, secretFactsReader } from "./secrets.ts";
import type { Tailnets } from "./tailnets.ts";

/** What `planProxies` needs to tell what this cluster's operator will do. */
export interface Planning {
  /** Its settings are only defaults while `operator.settings` is undefined. */
  view: ClusterView<SecretFacts>;
  assumptions: Assumptions;
}

export function planningOf(caches: Caches, operator: Operator, namespace: string): Planning {
  // A planner takes a source that is absent as unknown, and one that is empty as a fact.
  const sources = {
    ...caches,
    nodes: ifReadable(caches.nodes),
    serviceAccounts: ifReadable(caches.serviceAccounts),
  };
  const isOfficial = operator.flavor === "official";
  // The ledger remains after going back to the official operator, which does not read it.
  const claims = storedClaims(isOfficial ? undefined : caches.configMaps);
  return {
    view: new ClusterView(sources, settingsOf(operator, namespace), secretFactsReader, claims),
    assumptions: { isOfficial },
  };
}

/** Everything that one round of diagnosis may read. */
export interface Snapshot extends Planning {
  namespace: string;
  log: Log;
  caches: Caches;
  tailnets: Tailnets;
  operator: Operator;
  clock: Clock;
  /** Why the cluster cannot be read, if it cannot. The caches may then be out of date. */
  unreadable?: Problem;
  /** In the first round every object is new to the observer, which does not mean that it has just changed. */
  isFirst: boolean;
}

/** The facts that show how far work on an object has come. The grace period runs from when they last changed. */
export interface Progress {
  facts: unknown;
  changedAt: number;
}

/** Compares the facts with those of the last round. What was so before the observer started gets the time 0. */
export function progress(
  before: Progress | undefined,
  facts: unknown,
  { isFirst, clock }: Snapshot,
): Progress {
  if (before && isEqual(before.facts, facts)) return before;
  return { facts, changedAt: isFirst ? 0 : clock.now };
}
