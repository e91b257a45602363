import type { HasConditions } from "../kubernetes/conditions.ts";
import { hasFinalizer, isDeleting } from "../kubernetes/objects.ts";
import type { KubeObject, Service } from "../kubernetes/types.ts";
import { Finalizer } from "../names.ts";
import type { ServiceIntent } from "../service/intent.ts";
import type { Clock } from "./evidence.ts";
import { down, type Finding, type Problem } from "./finding.ts";
import { deletionFinding, selectionProblem } from "./lifecycle.ts";
import { type Assessment, idleStep, type Step, step } from "./path.ts";

/** For an object whose path cannot be followed beyond itself. */
export function assessAlone(
  { metadata }: KubeObject,
  verdict: Finding,
  kind: Step["kind"] = "service",
): Assessment {
  const known = verdict.status === "Unknown" ? null : false;
  return { verdict, steps: [step(kind, metadata.name, "", verdict)], serving: known, applied: known };
}

/** What was last seen proves nothing now, but still says where the Service was. */
export function assessBlind(last: Assessment, gap: Problem): Assessment {
  const steps = last.steps.map(({ kind, name }) => idleStep(kind, name, "Cannot be seen"));
  return {
    ...last,
    verdict: { ...gap, status: "Unknown" },
    steps,
    serving: null,
    applied: null,
    warnings: [],
  };
}

export const finalizerOf = (object: KubeObject): string | undefined =>
  Object.values(Finalizer).find((each) => hasFinalizer(object, each));

export function releaseFinding(
  kind: "Service" | "Ingress",
  object: KubeObject & HasConditions,
  changedAt: number,
  clock: Clock,
): Finding {
  const { namespace, name } = object.metadata;
  const fix = `Check that the operator is running and can use the tailnet; the official one also needs the ProxyGroup and its annotation back. As a last resort, delete what is left in Tailscale's admin console and remove the finalizer ${finalizerOf(object)} with \`kubectl -n ${namespace} edit ${kind.toLowerCase()} ${name}\`.`;
  return deletionFinding(object, clock, fix, changedAt);
}

function heldFinding(service: Service, problem: string): Finding {
  const fix = "Correct the annotation.";
  if (!finalizerOf(service))
    return down(
      selectionProblem(service) ?? {
        reason: "InvalidService",
        message: `The Service is invalid: ${problem}.`,
        fix,
      },
    );
  const message = `The operator leaves what was running as it is, which may still serve, because ${problem}.`;
  return { status: "Unknown", reason: "InvalidService", message, fix };
}

/** Whether a Service has anything to do with a tailnet: it asks for one, seems to, or is being taken off one. */
export function isListed(service: Service, intent: ServiceIntent): boolean {
  if (finalizerOf(service)) return true;
  return !isDeleting(service) && (intent.mode !== "unmanaged" || selectionProblem(service) !== undefined);
}

/** The verdict on a listed Service that has no path to follow; undefined if it has one. */
export function pathlessFinding(
  service: Service,
  intent: ServiceIntent,
  changedAt: number,
  clock: Clock,
): Finding | undefined {
  if (isDeleting(service)) return releaseFinding("Service", service, changedAt, clock);
  if (intent.mode === "held") return heldFinding(service, intent.problem);
  const isHeadless = intent.mode === "haIngress" && service.spec.clusterIP === "None";
  if (intent.mode !== "unmanaged" && !isHeadless) return undefined;
  const problem = selectionProblem(service);
  return problem ? down(problem) : releaseFinding("Service", service, changedAt, clock);
}
