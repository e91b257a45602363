/** How a pass ended, and so when its object is looked at again. A change to anything that it watches always does that. */
export type Result =
  | { is: "done" }
  /** The spec cannot be applied, and trying again would not help. The status says why. */
  | { is: "stalled" }
  /** Without `afterMs` the pass has failed, and is tried again with a growing delay. */
  | { is: "again"; afterMs?: number };

export const done: Result = { is: "done" };
export const stalled: Result = { is: "stalled" };
export const retry: Result = { is: "again" };
export const againAfter = (afterMs: number): Result => ({ is: "again", afterMs });
