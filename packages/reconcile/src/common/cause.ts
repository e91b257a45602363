// Tailscale's operator gives unlike failures one reason, and Taildeck keeps those reasons. So that nothing has to parse
// a message, such a condition gets a second one beside it, of the type `<its type>Cause`, whose reason is exact.

import { conditionOf, type HasConditions } from "../kubernetes/conditions.ts";
import type { Condition } from "../kubernetes/types.ts";

export type CauseReason =
  | "AuthAccountMissing"
  | "ClassNotReady"
  | "ControlRefused"
  | "NameOfMachine"
  | "NameTaken"
  | "ProvisioningFailed";

export interface Cause {
  reason: CauseReason;
  /** The bare fact, without the introduction and the advice that the first condition puts around it. */
  message?: string;
}

export const causeTypeOf = (type: string): string => `${type}Cause`;

export function causeCondition(type: string, { reason, message = reason }: Cause) {
  return { type: causeTypeOf(type), status: "True", reason, message };
}

/** Finds this cause beside any of the object's conditions. */
export function findCause({ status }: HasConditions, reason: CauseReason): Condition | undefined {
  return status?.conditions?.find((each) => each.reason === reason && each.type.endsWith(causeTypeOf("")));
}

/** Returns the condition of this type if it says that provisioning failed, by its cause or else by `failedReason`. */
export function reportedFailure(
  object: HasConditions,
  type: string,
  failedReason?: string,
): Condition | undefined {
  const condition = conditionOf(object, type);
  const cause = conditionOf(object, causeTypeOf(type));
  const hasFailed = cause
    ? cause.reason === "ProvisioningFailed"
    : failedReason && condition?.reason === failedReason;
  return hasFailed ? condition : undefined;
}
