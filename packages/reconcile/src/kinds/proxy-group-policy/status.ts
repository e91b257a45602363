import { compact, uniq } from "es-toolkit";
import { truncate } from "es-toolkit/compat";
import { fails, type Report, trueCondition, type Warning } from "../../common/report.ts";
import type { ProxyGroup } from "../../crds/proxy-group.ts";
import type { ProxyGroupPolicy } from "../../crds/proxy-group-policy.ts";
import { type Direction, directions, isGroupName, maxGroups } from "./rules.ts";

export const policyReady = "ProxyGroupPolicyReady";

export const PolicyReason = {
  enforced: "ProxyGroupPolicyEnforced",
  invalid: "ProxyGroupPolicyInvalid",
  failed: "ProxyGroupPolicyFailed",
} as const;

const maxShown = 5;

function listed(names: string[]): string {
  const shown = names.slice(0, maxShown).map((name) => JSON.stringify(truncate(name, { length: 80 })));
  return shown.join(", ") + (names.length > maxShown ? ` and ${names.length - maxShown} more` : "");
}

function faultsOf(direction: Direction, entries: string[], allowed: string[]): string[] {
  const malformed = entries.filter((name) => !isGroupName(name));
  const surplus = entries.filter((name) => isGroupName(name) && !allowed.includes(name));
  return compact([
    malformed.length > 0 &&
      `spec.${direction} has ${listed(malformed)}, which cannot name a ProxyGroup: give one exact name in lower case for each entry, without wildcards`,
    surplus.length > 0 &&
      `this namespace's policies name more than ${maxGroups} ${direction} groups, which leaves out ${listed(surplus)}: remove some`,
  ]);
}

function warningsOf(direction: Direction, names: string[], groupNamed: GroupLookup): Warning[] {
  const missing = names.filter((name) => !groupNamed(name));
  const mistyped = names.filter(
    (name) => ![undefined, direction].includes(groupNamed(name)?.spec.type as Direction),
  );
  return compact([
    missing.length > 0 && {
      reason: "ProxyGroupNotFound",
      message: `spec.${direction} allows ${listed(missing)}, but no ProxyGroup has such a name; create it or correct the name`,
    },
    mistyped.length > 0 && {
      reason: "ProxyGroupOfOtherType",
      message: `spec.${direction} allows ${listed(mistyped)}, but only a ProxyGroup of type ${direction} is of use there; move or remove the entry`,
    },
  ]);
}

type GroupLookup = (name: string) => ProxyGroup | undefined;

/** The report for a policy, once the admission policies have been written from `allowed`. */
export function policyReport(
  policy: ProxyGroupPolicy,
  allowed: Record<Direction, string[]>,
  groupNamed: GroupLookup,
): Report {
  const entriesOf = (direction: Direction) => uniq(policy.spec[direction] ?? []);
  const faults = directions.flatMap((each) => faultsOf(each, entriesOf(each), allowed[each]));
  const ready = faults.length
    ? fails(policyReady, PolicyReason.invalid, `${faults.join("; ")}. The other entries are enforced.`)
    : trueCondition(policyReady, PolicyReason.enforced);
  return {
    conditions: [ready],
    warnings: directions.flatMap((each) => warningsOf(each, entriesOf(each).filter(isGroupName), groupNamed)),
  };
}

export function policyFailed(cause: string): Report {
  const message = `cannot write the admission policies, so this policy may not be enforced: ${cause}`;
  return { conditions: [fails(policyReady, PolicyReason.failed, message)] };
}
