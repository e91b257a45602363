import type { HasConditions } from "../kubernetes/conditions.ts";
import { annotationOf } from "../kubernetes/objects.ts";
import type { KubeObject, Service } from "../kubernetes/types.ts";
import { Annotation } from "../names.ts";
import { egressTargetOf } from "../service/intent.ts";
import { serviceViolations } from "../service/validate.ts";
import { type Clock, latest } from "./evidence.ts";
import { down, type Finding, type Problem, quoted, waiting } from "./finding.ts";

export function notSupported(what: string): Finding {
  return {
    status: "Unknown",
    reason: "NotSupported",
    message: `Taildeck does not serve or diagnose ${what} yet. This one works only if the official operator serves it.`,
    fix: "Check it from a device on the tailnet, and keep the official operator for as long as you need it.",
  };
}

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
  return finding.status === "Down" ? { ...finding, status: "Degraded" } : finding;
}

export function invalidFinding(
  service: Service,
  violations = serviceViolations(service),
): Finding | undefined {
  if (violations.length === 0) return undefined;
  return down({
    reason: "InvalidService",
    message: `The Service is invalid: ${quoted(violations.join("; "))}`,
    fix: "Correct what the message names. The operator changes nothing until then.",
  });
}

/** Why a Service that looks meant for a tailnet is passed over. Ask only about one that is unmanaged or headless. */
export function selectionProblem(service: Service): Problem | undefined {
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
