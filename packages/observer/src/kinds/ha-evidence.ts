// The evidence for a Service or Ingress on an ingress ProxyGroup.

import type { IngressGroupPlan } from "@taildeck/reconcile/cluster";
import { Annotation } from "@taildeck/reconcile/common";
import { isToldToAdvertise, type OnGroupEvidence } from "@taildeck/reconcile/exposure";
import { annotationOf, type KubeObject, parseKey } from "@taildeck/reconcile/kubernetes";
import { hasApplied, isAdvertising, tailnetOf } from "@taildeck/reconcile/proxy";
import type { Round } from "./round.ts";
import type { Past } from "./services.ts";

/** The other Service or Ingress that the plan names as keeping this one from its name. */
function rivalIn(plan: IngressGroupPlan, { view }: Round): OnGroupEvidence["rival"] {
  const group = view.group(plan.request.group);
  if (plan.action !== "blocked" || !group) return undefined;
  const other =
    plan.reason === "NameBeingReleased" ? plan.by : plan.reason === "InvalidRequest" && plan.duplicate;
  const claim = view.claim(tailnetOf(group), plan.request.name);
  if (!other || other.kind === "ProxyGroup" || claim?.releasing) return undefined;
  return { kind: other.kind, ...parseKey(other.holder), isOwner: claim !== undefined };
}

export function onGroupEvidenceOf(
  object: KubeObject,
  plan: IngressGroupPlan,
  past: Past,
  round: Round,
): Omit<OnGroupEvidence, "placements" | "changedAt"> {
  const { id, settings } = round.operator;
  const knowsTags = settings !== undefined || annotationOf(object, Annotation.tags) !== undefined;
  return {
    plan,
    group: round.groups.get(plan.request.group)?.diagnosis,
    rival: rivalIn(plan, round),
    tags: knowsTags ? plan.request.tags : undefined,
    operatorId: id,
    recreatedAt: past.recreation?.at,
  };
}

/** The facts that show how far provisioning has come. A change in any of them restarts the grace period. */
export function milestonesOf(evidence: Omit<OnGroupEvidence, "changedAt">): unknown[] {
  const { group, placements, rival, recreatedAt, tags } = evidence;
  const stages = placements.map(({ group: { proxy }, name, route, site }) => [
    name,
    route ?? site,
    proxy?.replicas.map((each) => [
      route && hasApplied(each, name, route),
      isToldToAdvertise(each, name),
      isAdvertising(each, name),
    ]),
  ]);
  return [group?.group.metadata.uid, group?.blocker?.reason, rival, recreatedAt, tags, stages];
}
