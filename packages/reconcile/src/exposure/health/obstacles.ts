// What keeps an HA Service's or Ingress's latest spec from being in force. Each is Down until it is known whether an earlier one serves.

import { upperFirst } from "es-toolkit";
import { Annotation, ConditionType } from "../../common/names.ts";
import type { Clock } from "../../health/evidence.ts";
import { down, excerpt, type Finding, passes, quoted, waitingForOperator } from "../../health/finding.ts";
import type { GroupDiagnosis } from "../../health/group.ts";
import { clusterRefusalFix, provisioningFailed } from "../../health/refusal.ts";
import { conditionOf } from "../../kubernetes/conditions.ts";
import { isDeleting } from "../../kubernetes/objects.ts";
import type { OnGroupEvidence } from "./on-group.ts";
import { hasGroupFinalizer, publicationFinding, type Request, whereToRename } from "./tailscale-service.ts";

/** By the hop that each lies at. */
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
  /** The group's own replicas are on the path, where they speak for themselves. */
  isGroupOnPath: boolean;
  changedAt: number;
}

/** Why the group that an object names cannot carry it, if it cannot. */
export function unfitGroup(
  name: string,
  found: GroupDiagnosis | undefined,
  type: "ingress" | "egress",
): Finding | undefined {
  if (!found || isDeleting(found.group)) {
    return down({
      reason: "ProxyGroupNotFound",
      message: `The ProxyGroup ${JSON.stringify(excerpt(name))} ${found ? "is being deleted" : "does not exist"}.`,
      fix: `Create it with \`type: ${type}\`, or correct the annotation ${Annotation.proxyGroup}.`,
    });
  }
  const { metadata, spec } = found.group;
  if (spec.type === type) return undefined;
  return down({
    reason: "ProxyGroupWrongType",
    message: `The ProxyGroup "${metadata.name}" is of type ${spec.type}, and only an ${type} group can ${type === "ingress" ? "expose a Service" : "lead to a tailnet target"}.`,
    fix: `Name a ProxyGroup of type ${type} in the annotation ${Annotation.proxyGroup}.`,
  });
}

function duplicateFinding({ rival }: OnGroupEvidence, request: Request): Finding | undefined {
  if (!rival) return undefined;
  // This text is stored, and shown to people who may see only this namespace.
  const other =
    rival.namespace === request.object.metadata.namespace
      ? `The ${rival.kind} ${rival.name}`
      : `${rival.kind === "Ingress" ? "An" : "A"} ${rival.kind} in another namespace`;
  const hostname = `the hostname "${request.hostname}"`;
  return down({
    reason: "DuplicateHostname",
    message: rival.holds
      ? `${other} already has ${hostname} on this tailnet.`
      : `${other} also asks for ${hostname} on this tailnet, and the operator accepts neither until one gives way.`,
    fix: `Give one of the two another name; for this one, ${whereToRename(request)}.`,
  });
}

function limitFinding({ object }: Request): Finding | undefined {
  const published = conditionOf(object, ConditionType.haServicePublished);
  if (published?.reason !== "ProxyGroupFull" && published?.reason !== "LedgerFull") return undefined;
  const [cause, advice] = published.message.split("; ").map((part) => quoted(upperFirst(part)));
  return down(
    { reason: "LimitReached", message: cause ?? "", fix: advice ?? "" },
    published.lastTransitionTime,
  );
}

/** The cluster refused something that the name needs, such as the Secret for an Ingress's certificate. */
function refusedChildFinding({ kind, object }: Request): Finding | undefined {
  const published = conditionOf(object, ConditionType.haServicePublished);
  const isRefused = published?.status === "False" && clusterRefusalFix(published.message);
  return isRefused ? provisioningFailed(`the ${kind}`, published) : undefined;
}

/** The next thing that the operator has to do for a valid object on a group that runs. */
function nextTask(
  evidence: OnGroupEvidence,
  request: Request,
  { tailnet }: GroupDiagnosis,
  stage: Stage,
  clock: Clock,
): Obstacles {
  const { groupName, tags, operatorId } = evidence;
  const { changedAt } = stage;
  const name = `svc:${request.hostname}`;
  const finding = publicationFinding(
    { ...request, name, tags, operatorId, tailnet, changedAt, wasPublished: stage.wasPublished },
    clock,
  );
  const wait = (task: string) => waitingForOperator(clock, changedAt, task);

  // An object that the operator turns down gets a condition and no finalizer.
  const isTakenUp = hasGroupFinalizer(request) || conditionOf(request.object, ConditionType.haServiceValid);
  if (!isTakenUp && finding?.reason !== "NameTaken") return { service: wait(`take up the ${request.kind}`) };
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
  request: Request,
  stage: Stage,
  clock: Clock,
): Obstacles {
  const { group, groupName } = evidence;
  const unfit = unfitGroup(groupName, group, "ingress");
  if (!group || unfit) return { group: unfit, service: request.refusal };

  const refusal =
    request.refusal ??
    duplicateFinding(evidence, request) ??
    limitFinding(request) ??
    refusedChildFinding(request);
  if (group.blocker?.reason === "TailnetUnusable") return { tailnet: group.blocker, service: refusal };
  // While some replica serves, what holds the group back does not hold back its Services.
  if (group.replicas.serving === false) {
    return { group: group.blocker ?? (stage.isGroupOnPath ? undefined : group.verdict), service: refusal };
  }
  return refusal ? { service: refusal } : nextTask(evidence, request, group, stage, clock);
}
