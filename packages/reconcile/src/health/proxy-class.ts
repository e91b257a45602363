import { ConditionType } from "../common/names.ts";
import type { ProxyClass } from "../crds/proxy-class.ts";
import { conditionOf } from "../kubernetes/conditions.ts";
import { chooseClass } from "../proxy/class-selection.ts";
import { down, excerpt, type Finding, quoted } from "./finding.ts";

/** The class that a proxy asks for, if any, and that class if it exists. */
export interface ClassEvidence {
  name?: string;
  proxyClass?: ProxyClass;
}

/** Why the operator holds back a proxy's changes for the sake of its class, if it does. */
export function classFinding({ name, proxyClass }: ClassEvidence): Finding | undefined {
  const { state } = chooseClass(name, () => proxyClass);
  if (state === "missing") {
    return down({
      reason: "ProxyClassNotFound",
      message: `The ProxyClass ${JSON.stringify(excerpt(name ?? ""))} does not exist.`,
      fix: "Create it, or name a ProxyClass that exists.",
    });
  }
  if (state !== "invalid") return undefined;
  const ready = conditionOf(proxyClass, ConditionType.proxyClassReady);
  return down(
    {
      reason: "ProxyClassInvalid",
      message: `The ProxyClass "${name}" is refused: ${quoted(ready?.message)}`,
      fix: "Correct the ProxyClass, or roll it back to its last good revision.",
    },
    ready?.lastTransitionTime,
  );
}
