// Decides which Ingresses the console lists, and has what their diagnoses share.

import { Annotation } from "../../common/names.ts";
import type { Network } from "../../exposure/health/network.ts";
import type { IngressIntent } from "../../exposure/ingress-intent.ts";
import { finalizerOf, releaseFinding } from "../../health/deletion.ts";
import type { Clock } from "../../health/evidence.ts";
import { down, type Finding, type Problem, quoted } from "../../health/finding.ts";
import { annotationOf, isDeleting } from "../../kubernetes/objects.ts";
import type { Condition, Ingress } from "../../kubernetes/types.ts";

export interface IngressEvidence {
  ingress: Ingress;
  /** The Ingress's conditions come from the ledger, which keeps only those that raise an Event. The official operator has none. */
  conditions: Condition[];
  /** What is wrong with the operator's IngressClass, if anything is. */
  classProblem?: string;
  network: Network;
  /** When the Ingress or its proxy's progress with it last changed. It is 0 if that was before the console started. */
  changedAt: number;
}

const legacyClass = "kubernetes.io/ingress.class";

/** Says why the operator ignores an Ingress of another class that looks meant for a tailnet. */
function selectionProblem(ingress: Ingress, className: string): Problem | undefined {
  const isLegacy = annotationOf(ingress, legacyClass) === className;
  if (!isLegacy && !annotationOf(ingress, Annotation.proxyGroup)) return undefined;
  return {
    reason: "NotSelected",
    message: isLegacy
      ? `The Ingress names its class with the annotation ${legacyClass}, which the operator does not read.`
      : `The Ingress names a ProxyGroup, but is not of the class "${className}".`,
    fix: `Set \`spec.ingressClassName: ${className}\`.`,
  };
}

/** Whether an Ingress asks for a tailnet, seems to, or is being taken off one. */
export function isIngressListed(ingress: Ingress, { mode }: IngressIntent, className: string): boolean {
  if (finalizerOf(ingress)) return true;
  return !isDeleting(ingress) && (mode !== "unmanaged" || selectionProblem(ingress, className) !== undefined);
}

/** The verdict on a listed Ingress that is being deleted, or is of another class. */
export function unservedIngressFinding(
  { ingress, conditions, changedAt }: IngressEvidence,
  className: string,
  clock: Clock,
): Finding {
  const problem = finalizerOf(ingress) ? undefined : selectionProblem(ingress, className);
  return problem
    ? down(problem)
    : releaseFinding("Ingress", { metadata: ingress.metadata, status: { conditions } }, changedAt, clock);
}

export function ingressClassFault({ classProblem }: IngressEvidence): Problem | undefined {
  if (!classProblem) return undefined;
  return {
    reason: "IngressClassInvalid",
    message: `The ${quoted(classProblem)}`,
    fix: "Give it the controller tailscale.com/ts-ingress and do not make it the default, as the Helm chart does. No Ingress on a ProxyGroup is published until then.",
  };
}
