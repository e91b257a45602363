import { truncate } from "es-toolkit/compat";
import { Annotation, ConditionType } from "../common/names.ts";
import { type ReportedCondition, trueCondition } from "../common/report.ts";
import { annotationOf, type ObjectReference, referenceTo } from "../kubernetes/objects.ts";
import type { KubeObject } from "../kubernetes/types.ts";

/** Whoever mistypes the value meant to stop something, so only "false" lets the operator go on. */
export function isPaused(object: KubeObject | undefined): boolean {
  return (annotationOf(object, Annotation.paused) ?? "false") !== "false";
}

/** The objects whose pause extends to another, which cannot change without changing them. */
export interface PauseScope {
  groups?: (KubeObject | undefined)[];
  tailnets?: (KubeObject | undefined)[];
}

function howToResume(kind: string, { namespace, name }: KubeObject["metadata"]): string {
  const scope = namespace ? `-n ${namespace} ` : "";
  return `To resume, run \`kubectl ${scope}annotate ${kind.toLowerCase()} ${name} ${Annotation.paused}-\`.`;
}

function ownPause(kind: string, object: KubeObject): ReportedCondition {
  const value = annotationOf(object, Annotation.paused) ?? "";
  // A ProxyGroupPolicy has no finalizer, so a pause does not delay its deletion.
  const rest =
    kind === "ProxyGroupPolicy"
      ? " or to the others of its namespace, and repairs nothing. What was enforced stays in force."
      : ", repairs nothing and holds its deletion. What it serves keeps serving.";
  const effect = `The operator applies no edit to this ${kind}${rest} ${howToResume(kind, object.metadata)}`;
  if (value === "true") return trueCondition(ConditionType.paused, "Paused", effect);
  const shown = JSON.stringify(truncate(value, { length: 50 }));
  const message = `${Annotation.paused} is ${shown}, neither "true" nor "false", which counts as a pause. ${effect}`;
  return { ...trueCondition(ConditionType.paused, "InvalidValue", message), event: "InvalidPauseValue" };
}

export function pausedThrough(kind: string, name: string, namespace?: string): ReportedCondition {
  const what = kind === "ProxyClass" ? "the proxies that use it" : "this object";
  return trueCondition(
    ConditionType.paused,
    `${kind}Paused`,
    `${kind} "${name}" is paused, so the operator leaves ${what} alone. What runs keeps running. ${howToResume(kind, { namespace, name })}`,
  );
}

/** The nearest paused object that keeps the operator from this one. It may be the object itself. */
export function pausedBy(
  kind: string,
  object: KubeObject,
  { groups = [], tailnets = [] }: PauseScope = {},
): ObjectReference | undefined {
  if (isPaused(object)) return referenceTo(kind, object);
  const [group, tailnet] = [groups.find(isPaused), tailnets.find(isPaused)];
  return group ? referenceTo("ProxyGroup", group) : tailnet && referenceTo("Tailnet", tailnet);
}

/** Words the result of `pausedBy` as a condition. */
export function pauseCondition(
  kind: string,
  object: KubeObject,
  scope?: PauseScope,
): ReportedCondition | undefined {
  const by = pausedBy(kind, object, scope);
  return by && (isPaused(object) ? ownPause(kind, object) : pausedThrough(by.kind, by.name));
}
