import { Finalizer } from "../common/names.ts";
import type { HasConditions } from "../kubernetes/conditions.ts";
import { hasFinalizer } from "../kubernetes/objects.ts";
import type { KubeObject } from "../kubernetes/types.ts";
import { type Clock, latest } from "./evidence.ts";
import { atWorstDegraded, type Finding, quoted, waiting } from "./finding.ts";

/** These reasons say that the operator's last reconcile ended in an error. */
const failedPass = /^(Proxy|\w+Creation)Failed$|^ControlUnavailable$/;

function finalizerFinding(
  { metadata, status }: KubeObject & HasConditions,
  clock: Clock,
  fix: string,
  changedAt = 0,
): Finding {
  const failure = status?.conditions?.find(({ reason }) => failedPass.test(reason));
  const said = failure ? ` It reports: ${quoted(failure.message)}` : "";
  const finding = waiting(clock, latest(metadata.deletionTimestamp ?? changedAt), {
    reason: "Deleting",
    message: `The operator is removing it from the tailnet.${said}`,
    stuck: {
      reason: "StuckDeleting",
      message: `The operator has not finished removing it from the tailnet, so its finalizer remains.${said}`,
    },
    fix,
    needsOperator: true,
  });
  return atWorstDegraded(finding);
}

/** Makes the finding for a deleted object that waits for the operator to remove its devices. */
export function deletionFinding(kind: string, object: KubeObject & HasConditions, clock: Clock): Finding {
  const fix = `Check that the operator is running and can use the ${kind}'s tailnet, where it has devices to remove.`;
  return finalizerFinding(object, clock, fix);
}

export const finalizerOf = (object: KubeObject): string | undefined =>
  Object.values(Finalizer).find((each) => hasFinalizer(object, each));

/** Makes the finding for a Service or Ingress that keeps its finalizer although it is deleted or no longer asks for a proxy. */
export function releaseFinding(
  kind: "Service" | "Ingress",
  object: KubeObject & HasConditions,
  changedAt: number,
  clock: Clock,
): Finding {
  const { namespace, name } = object.metadata;
  const fix = `Check that the operator is running and can use the tailnet; the official one also needs the ProxyGroup and its annotation back. As a last resort, delete what is left in Tailscale's admin console and remove the finalizer ${finalizerOf(object)} with \`kubectl -n ${namespace} edit ${kind.toLowerCase()} ${name}\`.`;
  return finalizerFinding(object, clock, fix, changedAt);
}
