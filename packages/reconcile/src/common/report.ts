import type { Verdict } from "../kubernetes/conditions.ts";
import type { KubeObject } from "../kubernetes/types.ts";
import type { Cause } from "./cause.ts";
import { brakeConditions } from "./names.ts";

/** Something that works but deserves attention. `reason` names its Event. */
export interface Warning {
  reason: string;
  message: string;
  /** What to do about it, if the message does not say. */
  fix?: string;
}

export const warningText = ({ message, fix }: Warning): string => (fix ? `${message}; ${fix}` : message);

export interface ReportedCondition extends Verdict {
  /** The reason of a Warning Event to raise when the condition changes to this. */
  event?: string;
  /** This is set if the reason alone does not say what went wrong. */
  cause?: Cause;
}

/** What a pass has to say about its object. Whatever it leaves out stays as it is. */
export interface Report {
  conditions?: ReportedCondition[];
  /** Types of conditions that no longer apply. */
  clear?: string[];
  /** All the warnings that apply now. An empty list clears them. */
  warnings?: Warning[];
  /** Other fields of `status`; `null` and an empty list count as absent. */
  status?: Record<string, unknown>;
}

export function trueCondition(type: string, reason: string, message = reason): ReportedCondition {
  return { type, status: "True", reason, message };
}

/** A False condition that will pass without anyone's help. */
export function pending(type: string, reason: string, message: string): ReportedCondition {
  return { type, status: "False", reason, message };
}

/** A False condition that needs someone to act, and so raises an Event. */
export function fails(type: string, reason: string, message: string, event = reason): ReportedCondition {
  return { type, status: "False", reason, message, event };
}

/** Marks the condition as a verdict on the object's present spec. */
export function forGeneration({ metadata }: KubeObject, condition: ReportedCondition): ReportedCondition {
  return { ...condition, observedGeneration: metadata.generation };
}

/** Merges reports, of which the later ones win. */
export function mergeReports(...reports: Report[]): Report {
  return {
    conditions: reports.flatMap(({ conditions = [] }) => conditions),
    clear: reports.flatMap(({ clear = [] }) => clear),
    warnings: reports.some(({ warnings }) => warnings)
      ? reports.flatMap(({ warnings = [] }) => warnings)
      : undefined,
    status: Object.assign({}, ...reports.map(({ status }) => status)),
  };
}

/** Keeps the conditions that raise an Event, and clears the rest. A pause or a pending restart gets an Event, as its only sign on the object. */
export function onlyEventConditions(report: Report): Report {
  const latest = [...new Map(report.conditions?.map((condition) => [condition.type, condition])).values()];
  return {
    ...report,
    conditions: latest
      .map((each) => (brakeConditions.includes(each.type) ? { event: each.reason, ...each } : each))
      .filter(({ event }) => event),
    clear: [...(report.clear ?? []), ...latest.map(({ type }) => type)],
  };
}
