import { Annotation, ConditionType, Label } from "../common/names.ts";
import type { OperatorSettings } from "../common/settings.ts";
import type { ProxyClass } from "../crds/proxy-class.ts";
import type { ProxyGroup } from "../crds/proxy-group.ts";
import { conditionOf } from "../kubernetes/conditions.ts";
import { annotationOf, isDeleting, labelOf } from "../kubernetes/objects.ts";
import type { KubeObject } from "../kubernetes/types.ts";
import { isPaused } from "./pause.ts";

type DefaultClass = Pick<OperatorSettings, "defaultProxyClass">;

/** The class of a standalone proxy's parent. A label or annotation that is present but empty means "no class". */
export function classNameOfParent(parent: KubeObject, settings: DefaultClass): string | undefined {
  return (
    (labelOf(parent, Label.proxyClass) ??
      annotationOf(parent, Annotation.proxyClass) ??
      settings.defaultProxyClass) ||
    undefined
  );
}

export function classNameOfGroup(group: ProxyGroup, settings: DefaultClass): string | undefined {
  return group.spec.proxyClass || settings.defaultProxyClass;
}

/** The class of a kind to which the default class does not apply. */
export function classNameInSpec({ spec }: { spec: { proxyClass?: string } }): string | undefined {
  return spec.proxyClass || undefined;
}

export interface UnreadyClass {
  /** `unchecked` lasts from an edit until the operator has validated it. */
  state: "missing" | "invalid" | "unchecked" | "paused";
  name: string;
}

export type ClassChoice = { state: "ready"; proxyClass?: ProxyClass } | UnreadyClass;

export function validityOf(proxyClass: ProxyClass): "valid" | "invalid" | "unchecked" {
  const ready = conditionOf(proxyClass, ConditionType.proxyClassReady);
  if (!ready || ready.observedGeneration !== proxyClass.metadata.generation) return "unchecked";
  return ready.status === "True" ? "valid" : "invalid";
}

/** Whether the operator has accepted the class's present spec. A pause makes no difference. */
export function isAccepted(proxyClass: ProxyClass): boolean {
  return !isDeleting(proxyClass) && validityOf(proxyClass) === "valid";
}

export function chooseClass(
  name: string | undefined,
  lookUp: (name: string) => ProxyClass | undefined,
): ClassChoice {
  if (name === undefined) return { state: "ready" };
  const proxyClass = lookUp(name);
  if (!proxyClass || isDeleting(proxyClass)) return { state: "missing", name };
  const verdict = validityOf(proxyClass);
  if (verdict !== "invalid" && isPaused(proxyClass)) return { state: "paused", name };
  return verdict === "valid" ? { state: "ready", proxyClass } : { state: verdict, name };
}
