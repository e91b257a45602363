// Decides which Services the console lists, and judges those that have no path to follow.

import { Annotation } from "../../common/names.ts";
import { egressTargetOf, type ServiceIntent } from "../../exposure/service-intent.ts";
import { finalizerOf, releaseFinding } from "../../health/deletion.ts";
import type { Clock } from "../../health/evidence.ts";
import { down, type Finding, type Problem, unknown } from "../../health/finding.ts";
import { annotationOf, isDeleting } from "../../kubernetes/objects.ts";
import type { Service } from "../../kubernetes/types.ts";

/** Says why the operator ignores a Service that looks meant for a tailnet. It is only for one that has no path. */
function selectionProblem(service: Service): Problem | undefined {
  const notSelected = (message: string, fix: string): Problem => ({ reason: "NotSelected", message, fix });
  const group = annotationOf(service, Annotation.proxyGroup);
  const expose = annotationOf(service, Annotation.expose);
  if (expose === "false") return undefined;
  if (group === "") {
    return notSelected(
      `The annotation ${Annotation.proxyGroup} is empty, so the operator passes the Service over.`,
      "Name a ProxyGroup, or remove the annotation to get a standalone proxy.",
    );
  }
  if (expose !== undefined && expose !== "true") {
    return notSelected(
      `The annotation ${Annotation.expose} is ${JSON.stringify(expose.slice(0, 50))}, and only "true" exposes a Service.`,
      'Set it to "true", or to "false" if the Service is to stay private.',
    );
  }
  if (group === undefined) return undefined;
  if (service.spec.clusterIP === "None") {
    return notSelected(
      "The Service is headless, so a ProxyGroup has no cluster IP to forward to.",
      "Expose a Service that has a cluster IP. A second one with the same selector will do.",
    );
  }
  if (egressTargetOf(service)) {
    return notSelected(
      `A ProxyGroup does not read the deprecated annotation ${Annotation.deprecatedTailnetIp}.`,
      `Rename it to ${Annotation.tailnetIp}.`,
    );
  }
  if (service.spec.type === "ExternalName") {
    return notSelected(
      "The Service names a ProxyGroup, but has neither a cluster IP to expose nor a tailnet target to reach.",
      `For egress, add ${Annotation.tailnetFqdn} or ${Annotation.tailnetIp}. To expose the external name, remove ${Annotation.proxyGroup}.`,
    );
  }
  return notSelected(
    "The Service names a ProxyGroup, but does not ask to be exposed.",
    `Add the annotation \`${Annotation.expose}: "true"\`, or set \`type: LoadBalancer\` with \`loadBalancerClass: tailscale\`.`,
  );
}

function invalidModeFinding(service: Service, problem: string): Finding {
  const fix = "Correct the annotation.";
  const invalid: Problem = { reason: "InvalidService", message: `The Service is invalid: ${problem}.`, fix };
  if (!finalizerOf(service)) return down(selectionProblem(service) ?? invalid);
  const message = `The operator leaves what was running as it is, which may still serve, because ${problem}.`;
  return unknown({ ...invalid, message });
}

/** Whether a Service has anything to do with a tailnet: it asks for one, seems to, or is being taken off one. */
export function isListed(service: Service, intent: ServiceIntent): boolean {
  if (finalizerOf(service)) return true;
  return !isDeleting(service) && (intent.mode !== "unmanaged" || selectionProblem(service) !== undefined);
}

/** Whether a Service asks for a proxy in such a way that there is a path to follow. */
export function hasPath(service: Service, { mode }: ServiceIntent): boolean {
  const isHeadless = mode === "haIngress" && service.spec.clusterIP === "None";
  return !isDeleting(service) && mode !== "invalid" && mode !== "unmanaged" && !isHeadless;
}

/** The verdict on a listed Service that has no path. */
export function pathlessFinding(
  service: Service,
  intent: ServiceIntent,
  changedAt: number,
  clock: Clock,
): Finding {
  if (isDeleting(service)) return releaseFinding("Service", service, changedAt, clock);
  if (intent.mode === "invalid") return invalidModeFinding(service, intent.problem);
  const problem = selectionProblem(service);
  return problem ? down(problem) : releaseFinding("Service", service, changedAt, clock);
}
