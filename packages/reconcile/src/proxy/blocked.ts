import { compact } from "es-toolkit";
import type { ReportedCondition } from "../common/report.ts";
import { pausedThrough } from "./pause.ts";
import type { CommonBlocker } from "./plan.ts";

/** How one kind words each blocker that all kinds share. The words are those of Tailscale's operator. */
export interface BlockerWording {
  invalidSpec(violations: string[]): ReportedCondition;
  tailnetUnavailable(cause: string): ReportedCondition;
  /** These two are absent for a kind that no ProxyClass applies to. */
  missingClass?(name: string): ReportedCondition;
  invalidClass?(name: string): ReportedCondition;
}

export function blockedConditions(blocker: CommonBlocker, wording: BlockerWording): ReportedCondition[] {
  if (blocker.reason === "InvalidSpec") return [wording.invalidSpec(blocker.violations)];
  if (blocker.reason === "TailnetUnavailable") return [wording.tailnetUnavailable(blocker.cause)];
  const { state, name } = blocker.choice;
  switch (state) {
    // The class is about to be checked. Reporting that would make all its users flap at each edit.
    case "unchecked":
      return [];
    case "paused":
      return [pausedThrough("ProxyClass", name)];
    case "invalid":
      return compact([wording.invalidClass?.(name)]);
    // A missing class shares its reason with a failure to provision.
    case "missing":
      return wording.missingClass
        ? [{ ...wording.missingClass(name), cause: { reason: "ClassNotReady" } }]
        : [];
  }
}
