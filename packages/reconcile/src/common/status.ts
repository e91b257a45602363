import { isEqual, truncate, uniq } from "es-toolkit/compat";
import { conditionOf, type HasConditions } from "../kubernetes/conditions.ts";
import type { Condition, KubeObject } from "../kubernetes/types.ts";
import { causeCondition, causeTypeOf } from "./cause.ts";
import { ConditionType } from "./names.ts";
import { type Report, type ReportedCondition, type Warning, warningText } from "./report.ts";

const maxMessageLength = 8000;

export interface StatusChange {
  status: { conditions: Condition[] };
  /** These cover only what the status did not say before, so that a restart of the operator repeats no Event. */
  events: Warning[];
}

const shorten = (message: string): string => truncate(message, { length: maxMessageLength });
const lineOf = (warning: Warning): string => shorten(warningText(warning)).replaceAll("\n", " ");

/** Whether the operator's last report on the object has this warning. */
export function hasWarning(object: HasConditions, { reason }: Warning): boolean {
  return conditionOf(object, ConditionType.warnings)?.reason.split(",").includes(reason) ?? false;
}

/** Drops what Kubernetes would not store, or adds by itself. */
function asCompared(status: object): unknown {
  return JSON.parse(
    JSON.stringify(status, (key, value) =>
      key === "ipMode" || value === null || (Array.isArray(value) && value.length === 0) ? undefined : value,
    ),
  );
}

/** Returns the status that `report` calls for, or undefined if the object has it already. */
export function planStatus(
  object: KubeObject & HasConditions,
  report: Report,
  now: Date,
): StatusChange | undefined {
  const stated = new Map(report.conditions?.map((condition) => [condition.type, condition]));
  const cleared = new Set(report.clear);
  const events: Warning[] = [];

  // A cause comes and goes with the condition that it explains.
  for (const type of [...cleared, ...stated.keys()]) {
    const cause = stated.get(type)?.cause;
    if (cause) stated.set(causeTypeOf(type), causeCondition(type, cause));
    else cleared.add(causeTypeOf(type));
  }

  if (report.warnings?.length) {
    const known = conditionOf(object, ConditionType.warnings)?.message;
    const message = report.warnings.map(lineOf).join("\n");
    const isNew = (each: Warning) => known !== shorten(message) && !known?.split("\n").includes(lineOf(each));
    for (const warning of report.warnings.filter(isNew))
      events.push({ reason: warning.reason, message: warningText(warning) });
    stated.set(ConditionType.warnings, {
      type: ConditionType.warnings,
      status: "True",
      reason: uniq(report.warnings.map(({ reason }) => reason)).join(","),
      message,
    });
  } else if (report.warnings) {
    cleared.add(ConditionType.warnings);
  }

  const stamp = ({ event, cause: _, ...verdict }: ReportedCondition): Condition => {
    const before = conditionOf(object, verdict.type);
    const message = shorten(verdict.message);
    if (event && (before?.reason !== verdict.reason || before.message !== message))
      events.push({ reason: event, message });
    const lastTransitionTime =
      before?.status === verdict.status ? before.lastTransitionTime : now.toISOString().replace(/\.\d+/, "");
    return { ...verdict, message, lastTransitionTime };
  };

  const conditions = new Map(object.status?.conditions?.map((condition) => [condition.type, condition]));
  for (const type of cleared) if (!stated.has(type)) conditions.delete(type);
  for (const [type, condition] of stated) conditions.set(type, stamp(condition));

  const status = { ...object.status, ...report.status, conditions: [...conditions.values()] };
  return isEqual(asCompared(status), asCompared(object.status ?? {})) ? undefined : { status, events };
}
