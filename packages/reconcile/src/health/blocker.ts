// Health repeats none of the operator's checks. It asks `planProxies`, and puts the answer into words here.

import { ConditionType } from "../common/names.ts";
import type { ProxyClass } from "../crds/proxy-class.ts";
import type { Tailnet } from "../crds/tailnet.ts";
import { conditionOf } from "../kubernetes/conditions.ts";
import type { UnreadyClass } from "../proxy/class-selection.ts";
import type { Blocked, CommonBlocker, PauseBlocker, ProxyPlan } from "../proxy/plan.ts";
import { down, excerpt, type Finding, invalidSpec, quoted } from "./finding.ts";
import { unusableTailnet } from "./tailnet.ts";

/** Any plan, except a blocker that only one kind has. That kind's own health explains it. */
export type CommonPlan = Exclude<ProxyPlan, Blocked> | CommonBlocker | PauseBlocker;

/** The answer of `planProxies`, and the objects that a blocker may name. */
export interface Planned<OwnPlan = never> {
  plan: CommonPlan | OwnPlan;
  sources: {
    proxyClasses?: { get(name: string): ProxyClass | undefined };
    tailnets?: { get(name: string): Tailnet | undefined };
  };
}

function classFinding(
  { state, name }: UnreadyClass,
  proxyClass: ProxyClass | undefined,
): Finding | undefined {
  if (state === "missing") {
    return down({
      reason: "ProxyClassNotFound",
      message: `The ProxyClass ${JSON.stringify(excerpt(name))} does not exist.`,
      fix: "Create it, or name a ProxyClass that exists.",
    });
  }
  // A class that is paused, or about to be checked, is no fault.
  if (state !== "invalid") return undefined;
  const ready = conditionOf(proxyClass, ConditionType.proxyClassReady);
  return down({
    reason: "ProxyClassInvalid",
    message: `The ProxyClass "${name}" is refused: ${quoted(ready?.message)}`,
    fix: "Correct the ProxyClass, or roll it back to its last good revision.",
    since: ready?.lastTransitionTime,
  });
}

/** Says why the operator will not apply the latest spec, if the plan is blocked by a fault. */
export function blockerFinding(kind: string, { plan, sources }: Planned<undefined>): Finding | undefined {
  if (plan?.action !== "blocked") return undefined;
  switch (plan.reason) {
    case "InvalidSpec":
      return invalidSpec(kind, plan.violations);
    case "TailnetUnavailable":
      return down(unusableTailnet(plan.tailnet, sources.tailnets?.get(plan.tailnet)));
    case "ClassNotReady":
      return classFinding(plan.choice, sources.proxyClasses?.get(plan.choice.name));
    // A pause matters only if a change waits for it, which `underBrake` decides.
    case "Paused":
      return undefined;
  }
}
