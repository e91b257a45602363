// What the planners of Services and Ingresses share for an object that asks for a ProxyGroup.

import { compact } from "es-toolkit";
import { Annotation, ConditionType } from "../common/names.ts";
import { fails, pending, type ReportedCondition } from "../common/report.ts";
import { ownedByResource } from "../common/tailscale-service.ts";
import { admit, type Refusal } from "../exposure/tailscale-service/admission.ts";
import type { Claim, ClaimOwner } from "../exposure/tailscale-service/claims.ts";
import { type NameRequest, requesters } from "../exposure/tailscale-service/request.ts";
import {
  cannotPublish,
  invalidHaService,
  nameTaken,
  validHaService,
} from "../exposure/tailscale-service/status.ts";
import { isTrue } from "../kubernetes/conditions.ts";
import type { PauseScope } from "../proxy/pause.ts";
import type { Blocked, OnGroup, TailnetBlocker } from "../proxy/plan.ts";
import { tailnetOf } from "../proxy/spec.ts";
import type { PlanInputs } from "./planner.ts";
import type { ClusterView } from "./view.ts";

/** No replica of the group runs yet, so the object stays where it is served now, if anywhere. */
export type GroupDownBlocker = Blocked<"GroupUnavailable", { group: string }>;

export type IngressGroupBlocker =
  | (Blocked & Refusal)
  /** The object has begun to give this very name up, and has to finish that first. */
  | Blocked<"OwnNameBeingReleased">
  | TailnetBlocker
  | GroupDownBlocker;

/** The tailnet may still refuse the name, and the group or the ledger may be full. Only the operator can tell. */
export type IngressGroupPlan = { mode: "haIngress"; request: NameRequest } & (
  | (OnGroup & { claim?: Claim })
  | IngressGroupBlocker
);

export function planOnIngressGroup(request: NameRequest, inputs: PlanInputs): IngressGroupPlan {
  const common = { mode: "haIngress", request } as const;
  const blocked = { ...common, action: "blocked" } as const;
  const admission = admit(request, inputs.view);
  if (admission.verdict !== "admitted") return { ...blocked, ...admission };
  const { group, claim } = admission;
  if (claim?.releasing) return { ...blocked, reason: "OwnNameBeingReleased" };
  const tailnet = tailnetOf(group);
  const state = inputs.tailnet(tailnet);
  if ("cause" in state) return { ...blocked, reason: "TailnetUnavailable", tailnet, ...state };
  if (claim?.group !== request.group && !isTrue(group, ConditionType.groupAvailable))
    return { ...blocked, reason: "GroupUnavailable", group: request.group };
  return { ...common, action: "useGroup", group, claim };
}

export function ingressGroupBlocked(blocker: IngressGroupBlocker, request: NameRequest): ReportedCondition[] {
  const { kind, group, hostname, name } = request;
  switch (blocker.reason) {
    case "GroupNotFound":
      return [
        fails(ConditionType.haServiceValid, "ProxyGroupNotFound", describeMissingGroup(group, "ingress")),
      ];
    case "NameOwnedByGroup":
      return [nameTaken(request, ownedByResource(name, { kind: "ProxyGroup", name: blocker.owner }))];
    case "InvalidRequest": {
      const { wrongType, duplicate } = blocker;
      const { duplicateRule, invalidEvent, describeProblems } = requesters[kind];

      const problems = compact([
        wrongType && `ProxyGroup "${group}" is of type "${wrongType}" but must be of type "ingress"`,
        request.problems.length > 0 && describeProblems(request.problems),
        duplicate &&
          `found duplicate ${duplicate.kind} "${duplicate.holder}" for hostname "${hostname}" - ${duplicateRule}`,
      ]);
      return [invalidHaService(problems.join("\n"), invalidEvent)];
    }
    case "NameBeingReleased": {
      const message = `waiting for ${blocker.by.kind} ${blocker.by.holder} to give up the name`;
      return [validHaService, pending(ConditionType.haServicePublished, "NameBeingReleased", message)];
    }
    case "OwnNameBeingReleased":
      return [validHaService];
    case "TailnetUnavailable": {
      const message = `ProxyGroup "${group}" cannot reach its tailnet: ${blocker.cause}`;
      return [validHaService, cannotPublish("TailnetUnavailable", message)];
    }
    case "GroupUnavailable":
      return [validHaService, cannotPublish("ProxyGroupNotReady", awaitingReplica(group))];
  }
}

export const describeMissingGroup = (group: string, type: "ingress" | "egress"): string =>
  `ProxyGroup not found: create ProxyGroup "${group}" of type ${type}, or correct the annotation ${Annotation.proxyGroup}`;

export const awaitingReplica = (group: string): string =>
  `waiting for a replica of ProxyGroup "${group}" to run`;

/** A move to or from a paused group would stall halfway, and leave the object served by neither. */
export function groupPauseScope(
  owner: ClaimOwner,
  named: (string | undefined)[],
  view: ClusterView,
): PauseScope {
  const claims = view.claimsOwnedBy(owner);
  const names = [...named, ...claims.flatMap(({ group, previousGroup }) => [group, previousGroup])];
  const groups = names.flatMap((name) => view.group(name) ?? []);
  const tailnets = [...groups.map(tailnetOf), ...claims.map(({ tailnet }) => tailnet)];
  return { groups, tailnets: tailnets.map((name) => view.sources.tailnets?.get(name)) };
}
