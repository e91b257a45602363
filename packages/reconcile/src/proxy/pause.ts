import { truncate } from "es-toolkit/compat";
import { Annotation, ConditionType } from "../common/names.ts";
import { holds, type ReportedCondition } from "../common/report.ts";
import { annotationOf } from "../kubernetes/objects.ts";
import type { KubeObject } from "../kubernetes/types.ts";

/** Whoever mistypes the value meant to stop something, so only "false" lets the operator go on. */
export function isPaused(object: KubeObject | undefined): boolean {
  return (annotationOf(object, Annotation.paused) ?? "false") !== "false";
}

/** The objects whose pause extends to another, which cannot change without changing them. */
export interface Carriers {
  groups?: (KubeObject | undefined)[];
  tailnets?: (KubeObject | undefined)[];
}

function howToResume(kind: string, { namespace, name }: KubeObject["metadata"]): string {
  const scope = namespace ? `-n ${namespace} ` : "";
  return `To resume, run \`kubectl ${scope}annotate ${kind.toLowerCase()} ${name} ${Annotation.paused}-\`.`;
}

function ownPause(kind: string, object: KubeObject): ReportedCondition {
  const value = annotationOf(object, Annotation.paused) ?? "";
  // It has no finalizer.
  const rest =
    kind === "ProxyGroupPolicy"
      ? " or to the others of its namespace, and repairs nothing. What was enforced stays in force."
      : ", repairs nothing and holds its deletion. What it serves keeps serving.";
  const effect = `The operator applies no edit to this ${kind}${rest} ${howToResume(kind, object.metadata)}`;
  if (value === "true") return holds(ConditionType.paused, "Paused", effect);
  const shown = JSON.stringify(truncate(value, { length: 50 }));
  const message = `${Annotation.paused} is ${shown}, neither "true" nor "false", which counts as a pause. ${effect}`;
  return { ...holds(ConditionType.paused, "InvalidValue", message), event: "InvalidPauseValue" };
}

export function pausedThrough(
  kind: "ProxyGroup" | "Tailnet" | "ProxyClass" | "ProxyGroupPolicy",
  name: string,
  namespace?: string,
): ReportedCondition {
  const held = kind === "ProxyClass" ? "the proxies that use it" : "this object";
  return holds(
    ConditionType.paused,
    `${kind}Paused`,
    `${kind} "${name}" is paused, so the operator leaves ${held} alone. What runs keeps running. ${howToResume(kind, { namespace, name })}`,
  );
}

/** Why the operator must leave the object alone, if it must. */
export function pauseOver(
  kind: string,
  object: KubeObject,
  { groups = [], tailnets = [] }: Carriers = {},
): ReportedCondition | undefined {
  if (isPaused(object)) return ownPause(kind, object);
  const [group, tailnet] = [groups.find(isPaused), tailnets.find(isPaused)];
  if (group) return pausedThrough("ProxyGroup", group.metadata.name);
  return tailnet && pausedThrough("Tailnet", tailnet.metadata.name);
}
