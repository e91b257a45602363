import { isEqual, truncate } from "es-toolkit/compat";
import { conditionOf, type HasConditions } from "../kubernetes/conditions.ts";
import type { Condition, KubeObject } from "../kubernetes/types.ts";
import { ConditionType } from "./names.ts";
import type { Report, ReportedCondition, Warning } from "./report.ts";

const maxMessageLength = 8000;

export interface StatusChange {
  status: { conditions: Condition[] };
  /** Only what the object's status did not say before, so a restart repeats no Event. */
  events: Warning[];
}

const shorten = (message: string): string => truncate(message, { length: maxMessageLength });
const lineOf = ({ message }: Warning): string => shorten(message).replaceAll("\n", " ");

/** Whether the operator's last report on the object has this warning. */
export function hasWarning(object: HasConditions, warning: Warning): boolean {
  return conditionOf(object, ConditionType.warnings)?.message.split("\n").includes(lineOf(warning)) ?? false;
}

/** Drops what Kubernetes would not store, or adds by itself. */
function asCompared(status: object): unknown {
  return JSON.parse(
    JSON.stringify(status, (key, value) =>
      key === "ipMode" || value === null || (Array.isArray(value) && value.length === 0) ? undefined : value,
    ),
  );
}

/** The status that `report` calls for, or undefined if the object has it already. */
export function planStatus(
  object: KubeObject & HasConditions,
  report: Report,
  now: Date,
): StatusChange | undefined {
  const stated = new Map(report.conditions?.map((condition) => [condition.type, condition]));
  const cleared = new Set(report.clear);
  const events: Warning[] = [];

  if (report.warnings?.length) {
    const known = conditionOf(object, ConditionType.warnings)?.message;
    const message = report.warnings.map(lineOf).join("\n");
    if (known !== shorten(message))
      events.push(...report.warnings.filter((warning) => !known?.split("\n").includes(lineOf(warning))));
    stated.set(ConditionType.warnings, {
      type: ConditionType.warnings,
      status: "True",
      reason: "AttentionNeeded",
      message,
    });
  } else if (report.warnings) {
    cleared.add(ConditionType.warnings);
  }

  const stamp = ({ event, ...verdict }: ReportedCondition): Condition => {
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
