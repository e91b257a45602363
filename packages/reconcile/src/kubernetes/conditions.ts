import type { Condition, KubeObject } from "./types.ts";

export interface HasConditions {
  status?: { conditions?: Condition[] };
}

/** A condition as a planner states it; the time is added when it is saved. */
export type Verdict = Omit<Condition, "lastTransitionTime">;

export function conditionOf(object: HasConditions | undefined, type: string): Condition | undefined {
  return object?.status?.conditions?.find((condition) => condition.type === type);
}

/** Whether the condition is a verdict on an earlier spec. */
export function isOutdated(object: KubeObject & HasConditions, type: string): boolean {
  const observed = conditionOf(object, type)?.observedGeneration;
  return observed !== undefined && observed < (object.metadata.generation ?? 0);
}

export function isTrue(object: HasConditions | undefined, type: string): boolean {
  return conditionOf(object, type)?.status === "True";
}
