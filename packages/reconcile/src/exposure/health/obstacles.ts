// An obstacle keeps the latest spec of a Service or Ingress on a ProxyGroup from being applied.
// Each is Down here, and the caller makes it Degraded if an earlier spec still serves.

import { upperFirst } from "es-toolkit";
import { Annotation, ConditionType } from "../../common/names.ts";
import type { Clock } from "../../health/evidence.ts";
import { down, excerpt, type Finding, passes, quoted, waitingForOperator } from "../../health/finding.ts";
import type { GroupDiagnosis } from "../../health/group.ts";
import { clusterRefusalFix, provisioningFinding } from "../../health/refusal.ts";
import { conditionOf, type HasConditions } from "../../kubernetes/conditions.ts";
import type { KubeObject } from "../../kubernetes/types.ts";
import type { Destination, OnGroupEvidence } from "./on-group.ts";
import { hasGroupFinalizer, nameTaken, publicationFinding, whereToRename } from "./tailscale-service.ts";

/** Each obstacle is filed under the hop that it belongs to. */
export interface Obstacles {
  tailnet?: Finding;
  group?: Finding;
  service?: Finding;
  tailscaleService?: Finding;
}

/** How far the operator has come with what the spec asks for. */
export interface Stage {
  /** The group has a route for the name. */
  isRouted: boolean;
  /** The group carries the name, which it does only once the Tailscale Service has existed. */
  wasPublished: boolean;
  /** Traffic still takes an earlier name or group. */
  isMoving: boolean;
  /** The replicas of the requested group are steps of the path, and so report their own faults. */
  isGroupOnPath: boolean;
  changedAt: number;
}

type GroupType = "ingress" | "egress";

export function groupNotFound(name: string, found: GroupDiagnosis | undefined, type: GroupType): Finding {
  return down({
    reason: "ProxyGroupNotFound",
    message: `The ProxyGroup ${JSON.stringify(excerpt(name))} ${found ? "is being deleted" : "does not exist"}.`,
    fix: `Create it with \`type: ${type}\`, or correct the annotation ${Annotation.proxyGroup}.`,
  });
}

export function groupOfWrongType(name: string, wrongType: string, type: GroupType): Finding {
  return down({
    reason: "ProxyGroupWrongType",
    message: `The ProxyGroup "${name}" is of type ${wrongType}, and only an ${type} group can ${type === "ingress" ? "expose a Service" : "lead to a tailnet target"}.`,
    fix: `Name a ProxyGroup of type ${type} in the annotation ${Annotation.proxyGroup}.`,
  });
}

function duplicateFinding(
  { rival, plan: { request } }: OnGroupEvidence,
  object: KubeObject,
): Finding | undefined {
  if (!rival) return undefined;
  // This text is stored, and shown to people who may see only this namespace.
  const other =
    rival.namespace === object.metadata.namespace
      ? `The ${rival.kind} ${rival.name}`
      : `${rival.kind === "Ingress" ? "An" : "A"} ${rival.kind} in another namespace`;
  const hostname = `the hostname "${request.hostname}"`;
  return down({
    reason: "DuplicateHostname",
    message: rival.isOwner
      ? `${other} already has ${hostname} on this tailnet.`
      : `${other} also asks for ${hostname} on this tailnet, and the operator accepts neither until one gives way.`,
    fix: `Give one of the two another name; for this one, ${whereToRename(request)}.`,
  });
}

const limitFixes = new Map([
  ["ProxyGroupFull", "Use another ProxyGroup."],
  ["LedgerFull", "Delete Services or Ingresses that are no longer needed."],
]);

/** Only the operator can tell that there is no room, or that the cluster refuses something such as a certificate's Secret. */
function reportedObstacle(kind: string, object: HasConditions): Finding | undefined {
  const published = conditionOf(object, ConditionType.haServicePublished);
  if (published?.status !== "False") return undefined;
  const { reason, message, lastTransitionTime: since } = published;
  const fix = limitFixes.get(reason);
  if (fix) return down({ reason: "LimitReached", message: quoted(upperFirst(message)), fix, since });
  return clusterRefusalFix(message) ? provisioningFinding(`the ${kind}`, published) : undefined;
}

/** The next thing that the operator has to do for a valid object on a group that runs. */
function nextTask(
  { plan, tags, operatorId }: OnGroupEvidence,
  { object }: Destination,
  { tailnet }: GroupDiagnosis,
  stage: Stage,
  clock: Clock,
): Obstacles {
  const { changedAt, wasPublished } = stage;
  const { kind, name, ports, group: groupName } = plan.request;
  const publication = { kind, object, name, ports, tags, operatorId, tailnet, changedAt, wasPublished };
  const finding = publicationFinding(publication, clock);
  const wait = (task: string) => waitingForOperator(clock, changedAt, task);

  // An object that the operator turns down gets a condition and no finalizer.
  const isTakenUp = hasGroupFinalizer(publication) || conditionOf(object, ConditionType.haServiceValid);
  if (!isTakenUp && finding?.reason !== "NameTaken") return { service: wait(`take up the ${kind}`) };
  if (passes(finding) === false || finding?.awaits) return { tailscaleService: finding };
  if (!stage.isRouted)
    return { tailscaleService: wait(`route ${name} through the ProxyGroup "${groupName}"`) };
  return {
    tailscaleService: stage.isMoving
      ? wait(`move traffic to ${name} on the ProxyGroup "${groupName}"`)
      : finding,
  };
}

export function obstaclesOf(
  evidence: OnGroupEvidence,
  destination: Destination,
  stage: Stage,
  clock: Clock,
): Obstacles {
  const { group, plan } = evidence;
  const { object, refusal: own } = destination;
  const { request } = plan;
  const blocker = plan.action === "blocked" ? plan : undefined;
  if (!group || blocker?.reason === "GroupNotFound")
    return { group: groupNotFound(request.group, group, "ingress"), service: own };
  if (blocker?.reason === "InvalidRequest" && blocker.wrongType)
    return { group: groupOfWrongType(request.group, blocker.wrongType, "ingress"), service: own };

  const refusal = own ?? duplicateFinding(evidence, object) ?? reportedObstacle(request.kind, object);
  // If the plan is blocked by the group's tailnet or replicas, the group's own diagnosis has the details.
  if (group.blocker?.reason === "TailnetUnusable") return { tailnet: group.blocker, service: refusal };
  // While some replica serves, what holds the group back does not hold back its Services.
  if (group.replicas.serving === false)
    return { group: group.blocker ?? (stage.isGroupOnPath ? undefined : group.verdict), service: refusal };
  if (refusal) return { service: refusal };
  if (blocker?.reason === "NameOwnedByGroup")
    return { tailscaleService: nameTaken(request, "it belongs to this cluster's API server proxy") };
  return nextTask(evidence, destination, group, stage, clock);
}
