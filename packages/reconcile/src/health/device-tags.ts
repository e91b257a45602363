import { ConditionType } from "../common/names.ts";
import { conditionOf, type HasConditions } from "../kubernetes/conditions.ts";
import { degraded, type Finding, quoted } from "./finding.ts";

/** Reads the operator's condition on a proxy's parent. It matters because grants go by the tags that the device has. */
export function deviceTagsFinding(parent: HasConditions): Finding | undefined {
  const differing = conditionOf(parent, ConditionType.deviceTags);
  if (differing?.status !== "False") return undefined;
  return degraded({
    reason: "DeviceTagsDiffer",
    message: `The ${quoted(differing.message)}`,
    fix: "Edit the tags of each of its devices under Machines in Tailscale's admin console, or ask for the tags that they have.",
    since: differing.lastTransitionTime,
  });
}
