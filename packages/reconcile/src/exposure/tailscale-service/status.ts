import { ConditionType } from "../../common/names.ts";
import {
  fails,
  mergeReports,
  pending,
  type Report,
  type ReportedCondition,
  trueCondition,
  type Warning,
} from "../../common/report.ts";
import { hasTagsAndPorts, type TagsAndPorts, type TailscaleService } from "../../common/tailscale-service.ts";
import { replicaCountOf } from "../../crds/proxy-group.ts";
import { clusterIpsOf } from "../../kubernetes/addresses.ts";
import { keyOf } from "../../kubernetes/objects.ts";
import type { Service } from "../../kubernetes/types.ts";
import { mappingsOf, routeBetween } from "../../proxy/formats/ingress-routes.ts";
import { dnsSuffixOf, isAdvertising } from "../../proxy/group/replicas.ts";
import { tailnetOf } from "../../proxy/spec.ts";
import { loadBalancerReport } from "../load-balancer.ts";
import { type Claim, type ClaimOwner, domainOf } from "./claims.ts";
import { type NameRequest, requesters } from "./request.ts";
import type { TailscaleServiceView } from "./view.ts";

const { haServiceValid, haServiceConfigured, haServicePublished } = ConditionType;

export const haServiceConditions = [haServiceValid, haServiceConfigured, haServicePublished];

export const validHaService = trueCondition(haServiceValid, "IngressSvcValid");

export function invalidHaService(message: string, event?: string): ReportedCondition {
  return fails(haServiceValid, "IngressSvcInvalid", message, event);
}

export function nameTaken(
  { kind, hostname }: NameRequest,
  cause: string,
  remedy = "manually delete the existing Tailscale Service",
): ReportedCondition {
  const condition = invalidHaService(
    `error ensuring ownership of Tailscale Service ${hostname}: ${cause}. To proceed, you can either ${remedy} or choose a different hostname ${requesters[kind].hostnameField}`,
    "InvalidTailscaleService",
  );
  return { ...condition, cause: { reason: "NameTaken", message: cause } };
}

export const machineCause = "a machine in the tailnet has that name";
export const machineRemedy = "rename or remove that machine in Tailscale's admin console";

export function nameOfMachine(request: NameRequest): ReportedCondition {
  return { ...nameTaken(request, machineCause, machineRemedy), cause: { reason: "NameOfMachine" } };
}

export function published(name: string): ReportedCondition {
  return trueCondition(haServicePublished, "Published", `Tailscale Service ${name} exists in the tailnet`);
}

export function describeRecreation({ name, addrs = [] }: TailscaleService): string {
  return `Tailscale Service ${name} was deleted from the tailnet, and has been created again at ${addrs.join(", ")}; its hosts may need approval again`;
}

export function cannotPublish(reason: string, message: string): ReportedCondition {
  return fails(haServicePublished, reason, message);
}

export function groupFull(group: string, limit: string): ReportedCondition {
  return cannotPublish(
    "ProxyGroupFull",
    `ProxyGroup "${group}" has reached its limit of ${limit}; use another group`,
  );
}

export const ledgerFull = cannotPublish(
  "LedgerFull",
  "the operator's ledger has no room for another Tailscale Service; delete Services or Ingresses that are no longer needed",
);

export function describeRefusal(name: string, cause: string): string {
  return `the control API refused Tailscale Service ${name}: ${cause}. Check that the operator's credential has the services scope, and that its tag owns the Service's tags`;
}

export function controlRefused(name: string, cause: string): ReportedCondition[] {
  const message = describeRefusal(name, cause);
  const invalid = invalidHaService(message, "InvalidTailscaleService");
  return [
    { ...invalid, cause: { reason: "ControlRefused", message: cause } },
    pending(haServicePublished, "ControlRefused", message),
  ];
}

export function disagreements(found: TailscaleService, asked: TagsAndPorts): Warning[] {
  const list = ({ tags = [], ports = [] }: TagsAndPorts) =>
    `[${[...tags, ...(asked.ports ? ports : [])].join(", ")}]`;
  const message = `another cluster gave Tailscale Service ${found.name} ${list(found)}, not ${list(asked)}; annotate it alike in every cluster`;
  return hasTagsAndPorts(found, asked) ? [] : [{ reason: "ClustersDisagree", message }];
}

/** How many of one group's replicas serve a claim. */
function servingOn(groupName: string | undefined, claim: Claim, view: TailscaleServiceView) {
  const group = groupName === undefined ? undefined : view.group(groupName);
  if (!group || tailnetOf(group) !== claim.tailnet) return { claim, replicas: [], count: 0, wanted: 0 };
  const replicas = view.replicas(group);
  const count = replicas.filter((replica) => isAdvertising(replica, claim.name)).length;
  return { claim, replicas, count, wanted: replicaCountOf(group) };
}

/** Of an object's claims and their groups, the one that serves, or else the first. */
export function servingClaimOf(kind: ClaimOwner["kind"], holder: string, view: TailscaleServiceView) {
  const candidates = view
    .claimsOwnedBy({ kind, holder })
    .filter(({ releasing }) => !releasing)
    .flatMap((claim) => [servingOn(claim.group, claim, view), servingOn(claim.previousGroup, claim, view)]);
  return candidates.find(({ count }) => count > 0) ?? candidates[0];
}

/** What the tailnet reaches now, whatever has become of the latest spec. */
export function haServingReport(service: Service, view: TailscaleServiceView): Report {
  const serving = servingClaimOf("Service", keyOf(service.metadata), view);
  if (!serving) return { clear: [haServiceConfigured] };

  const { claim, count, wanted, replicas } = serving;
  const dnsSuffix = dnsSuffixOf(replicas);
  const message = `${count}/${wanted} proxy backends ready and advertising`;
  const route = count > 0 ? routeBetween(claim.addresses ?? [], clusterIpsOf(service)) : undefined;
  const hostname = dnsSuffix && domainOf(claim, dnsSuffix);
  const ingress = mappingsOf(route ?? {}).map(({ TailscaleServiceIP: ip }) => ({ hostname, ip }));
  return mergeReports(
    {
      conditions: [
        count
          ? trueCondition(haServiceConfigured, "IngressSvcConfigured", message)
          : pending(haServiceConfigured, "IngressSvcNoBackendsConfigured", message),
      ],
    },
    loadBalancerReport(service, ingress, view.settings),
  );
}
