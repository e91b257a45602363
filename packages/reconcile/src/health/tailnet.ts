import { ConditionType } from "../common/names.ts";
import { isRejected, type Tailnet } from "../crds/tailnet.ts";
import { conditionOf } from "../kubernetes/conditions.ts";
import type { TailnetEvidence } from "./evidence.ts";
import { type Finding, type Problem, quoted, unknown } from "./finding.ts";
import { idleStep, type Step } from "./path.ts";

/** Says why the operator cannot use the Tailnet, if it cannot. An outage of the control API does not count. */
export function tailnetProblem(name: string, tailnet: Tailnet | undefined): Problem | undefined {
  return !tailnet || isRejected(tailnet) ? unusableTailnet(name, tailnet) : undefined;
}

export function unusableTailnet(name: string, tailnet: Tailnet | undefined): Problem {
  if (!tailnet) {
    return {
      reason: "TailnetUnusable",
      message: `The Tailnet ${JSON.stringify(name)} does not exist.`,
      fix: "Create it. A ProxyGroup's spec.tailnet cannot be changed, so if the name is wrong, make the group again.",
    };
  }
  const ready = conditionOf(tailnet, ConditionType.tailnetReady);
  return {
    reason: "TailnetUnusable",
    message: `The operator cannot use the Tailnet "${name}": ${quoted(ready?.message)}`,
    fix: `Put working credentials in the Secret "${tailnet.spec.credentials.secretName}", with write access to devices:core, auth_keys and services.`,
  };
}

/** Makes the tailnet's step. A list that cannot be read is reported by the hops that needed it. */
export function tailnetStep(tailnet: TailnetEvidence | undefined, unusable?: Finding): Step {
  if (!tailnet) return idleStep("tailnet", "Tailnet", "Follows from the ProxyGroup");
  const { name, devices } = tailnet;
  const step = { kind: "tailnet", name } as const;
  if (unusable) return { ...step, summary: "The operator cannot use it", finding: unusable };
  if (devices?.unreadable)
    return { ...step, summary: "Cannot be read", finding: unknown(devices.unreadable) };
  return devices ? { ...step, summary: "Control API answers" } : idleStep("tailnet", name, "Not read yet");
}
