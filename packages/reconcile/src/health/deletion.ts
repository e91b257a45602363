import { Finalizer } from "../common/names.ts";
import type { HasConditions } from "../kubernetes/conditions.ts";
import { hasFinalizer } from "../kubernetes/objects.ts";
import type { KubeObject } from "../kubernetes/types.ts";
import { type Clock, latest } from "./evidence.ts";
import { atWorstDegraded, type Finding, quoted, waiting } from "./finding.ts";

/** The reasons under which the operator reports a pass that ended in an error. */
const failedPass = /^(Proxy|\w+Creation)Failed$|^ControlUnavailable$/;

/** For an object whose finalizer the operator has yet to remove. */
export function deletionFinding(
  { metadata, status }: KubeObject & HasConditions,
  clock: Clock,
  fix: string,
  changedAt = 0,
): Finding {
  const failure = status?.conditions?.find(({ reason }) => failedPass.test(reason));
  const said = failure ? ` It reports: ${quoted(failure.message)}` : "";
  const finding = waiting(
    clock,
    latest(metadata.deletionTimestamp ?? changedAt),
    { reason: "Deleting", message: `The operator is removing it from the tailnet.${said}` },
    {
      reason: "StuckDeleting",
      message: `The operator has not finished removing it from the tailnet, so its finalizer remains.${said}`,
      fix,
    },
  );
  return atWorstDegraded(finding);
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
