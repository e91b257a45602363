import { findCause } from "../../common/cause.ts";
import { Annotation, ConditionType, Finalizer } from "../../common/names.ts";
import {
  isOwnedBy,
  ownershipConflictOf,
  ownersOf,
  rivalOwnerOf,
  sameMembers,
  type TailscaleService,
} from "../../common/tailscale-service.ts";
import { type Clock, postdates, type TailnetEvidence } from "../../health/evidence.ts";
import { degraded, down, type Finding, plural, quoted, unconfirmed, waiting } from "../../health/finding.ts";
import { conditionOf, type HasConditions } from "../../kubernetes/conditions.ts";
import { hasFinalizer } from "../../kubernetes/objects.ts";
import type { KubeObject } from "../../kubernetes/types.ts";
import { hostOf } from "../tailscale-service/claims.ts";

/** A Tailscale Service that a Service, an Ingress or a kube-apiserver group asks for. */
export interface Publication {
  kind: "Service" | "Ingress" | "ProxyGroup";
  object: KubeObject & HasConditions;
  /** The name includes `svc:`. */
  name: string;
  /** This is absent for a Service, all of whose ports are forwarded. */
  ports?: string[];
  /** This is absent if they are the operator's defaults and its settings cannot be read. */
  tags?: string[];
  operatorId?: string;
  tailnet: TailnetEvidence;
  /** Whether the cluster shows that it has existed, so that its absence means a deletion. */
  wasPublished: boolean;
  changedAt: number;
}

export function hasGroupFinalizer({ kind, object }: Pick<Publication, "kind" | "object">): boolean {
  return hasFinalizer(object, kind === "Service" ? Finalizer.haService : Finalizer.haIngress);
}

export function whereToRename({ kind }: Pick<Publication, "kind">): string {
  return {
    Service: `with the annotation ${Annotation.hostname}`,
    Ingress: "in spec.tls[0].hosts[0]",
    ProxyGroup: "in spec.kubeAPIServer.hostname",
  }[kind];
}

export function tailscaleServiceIn(
  { services }: TailnetEvidence,
  name: string,
): TailscaleService | undefined {
  return services?.value?.byName.get(name.toLowerCase());
}

export function nameTaken(publication: Pick<Publication, "kind" | "name">, who: string): Finding {
  const { name } = publication;
  return down({
    reason: "NameTaken",
    message: `The tailnet already has a Tailscale Service ${name}, and the operator leaves it alone because ${who}.`,
    fix: `Choose another name ${whereToRename(publication)}, or delete ${name} in Tailscale's admin console if nothing uses it.`,
  });
}

export function nameOfMachine(publication: Pick<Publication, "kind" | "name">, machine: string): Finding {
  return down({
    reason: "NameTaken",
    message: `The Tailscale Service ${publication.name} cannot be created, because ${machine} has that name.`,
    fix: `Choose another name ${whereToRename(publication)}, or rename or remove that device.`,
  });
}

const groupUidOf = ({ kind, object }: Publication): string | undefined =>
  kind === "ProxyGroup" ? object.metadata.uid : undefined;

function takenFinding(publication: Publication, found: TailscaleService): Finding | undefined {
  const { operatorId = "" } = publication;
  const groupUid = groupUidOf(publication);
  if (!ownershipConflictOf(found, operatorId, groupUid)) return undefined;
  const owners = ownersOf(found);
  let who = "its owner annotation is not valid JSON";
  if (owners?.length === 0) who = "no Kubernetes operator made it";
  else if (owners)
    who = `it belongs to ${groupUid ? rivalOwnerOf(owners, operatorId, groupUid) : "a cluster's API server proxy"}`;
  return nameTaken(publication, who);
}

/** When the console cannot read the tailnet, it goes by what the operator reports. */
function reportedTaken(publication: Publication): Finding | undefined {
  if (findCause(publication.object, "NameOfMachine")) return nameOfMachine(publication, "a device");
  const isTaken = findCause(publication.object, "NameTaken") && !hasGroupFinalizer(publication);
  return isTaken ? nameTaken(publication, "it belongs to someone else") : undefined;
}

/** Only Taildeck reports why a write failed. The official operator keeps that to its log. */
function reportedRefusal({ object, name }: Publication): Finding | undefined {
  const refusal = findCause(object, "ControlRefused");
  if (!refusal) return undefined;
  return down({
    reason: "ControlRefused",
    message: `The operator reports that the control API refused Tailscale Service ${name}: ${quoted(refusal.message)}`,
    fix: "Check that the operator's credential has the services scope, and that its tag owns the Service's tags.",
    since: refusal.lastTransitionTime,
  });
}

function unwrittenFinding(publication: Publication, task: string, clock: Clock): Finding {
  const { object, name, changedAt } = publication;
  const published = conditionOf(object, ConditionType.haServicePublished);
  // The message of any other reason may name a Service in another namespace.
  const said = published?.reason.endsWith("Unavailable") ? ` It reports: ${quoted(published.message)}` : "";
  return waiting(clock, changedAt, {
    reason: "Publishing",
    message: `The operator is about to ${task}.${said}`,
    stuck: { reason: "ControlRefused", message: `The operator has not managed to ${task}.${said}` },
    fix: `Check that the operator is running, that its credentials have the services scope, and that its tag owns the Service's tags (tagOwners in the tailnet policy). Its log has the control API's answer for ${name}.`,
    needsOperator: true,
  });
}

function deletedFinding({ name, kind }: Publication): Finding {
  return down({
    reason: "TailscaleServiceDeleted",
    message: `The Tailscale Service ${name} was deleted from the tailnet, so its name and addresses lead nowhere.`,
    fix: `The operator creates it again when it next reads the tailnet; the official one does so at the next edit of the ${kind}. The tailnet's configuration log says who deleted it.`,
    needsOperator: true,
  });
}

/**
 * The operator may repair a deletion between two readings of the tailnet, and then only its Event tells of the outage.
 * The outage counts as over once a later reading has been made, or after one diagnosis if the tailnet cannot be read.
 */
export function recreatedFinding(
  name: string,
  recreatedAt: number | undefined,
  { services }: TailnetEvidence,
  clock: Clock,
): Finding | undefined {
  if (!recreatedAt || clock.now - recreatedAt >= clock.graceMs) return undefined;
  if (services?.value ? postdates(services, recreatedAt) : clock.now > recreatedAt) return undefined;
  return down({
    reason: "TailscaleServiceDeleted",
    message: `The Tailscale Service ${name} was deleted from the tailnet. The operator has just created it again.`,
    fix: "Its hosts may need approval again. The tailnet's configuration log says who deleted it.",
    awaits: "services",
  });
}

function machineFinding(publication: Publication): Finding | undefined {
  const { name, tailnet } = publication;
  const machine = tailnet.devices?.value?.byLabel.get(hostOf(name));
  return machine && nameOfMachine(publication, `the device ${machine.name}`);
}

const listed = (values: string[] | undefined): string => values?.join(", ") || "none";

function disagreement({ name, tags, ports }: Publication, found: TailscaleService): Finding | undefined {
  const owners = ownersOf(found)?.length ?? 0;
  if (owners < 2) return undefined;
  const shared = `${name} is shared with ${plural(owners - 1, "other cluster")}`;
  const disagree = (difference: string, fix: string) =>
    degraded({ reason: "ClustersDisagree", message: `${shared} and ${difference}.`, fix });
  if (tags && !sameMembers(found.tags, tags)) {
    return disagree(
      `has the tags ${listed(found.tags)}, while this cluster asks for ${listed(tags)}`,
      `Set the same ${Annotation.tags} annotation (or the same PROXY_TAGS) in every cluster that publishes it.`,
    );
  }
  if (ports) {
    if (sameMembers(found.ports, ports)) return undefined;
    return disagree(
      `has the ports ${listed(found.ports)}, while this cluster asks for ${listed(ports)}`,
      "Publish it from an Ingress in every cluster, with the same annotations for port 80.",
    );
  }
  if (found.ports?.includes("do-not-validate")) return undefined;
  return disagree(
    `is limited to the ports ${listed(found.ports)}, while this cluster forwards every port`,
    "Another cluster publishes this name from an Ingress. Use the same kind of object everywhere, or another hostname.",
  );
}

function mismatch(publication: Publication, clock: Clock): Finding | undefined {
  const { name, tags, ports, operatorId, tailnet } = publication;
  const found = tailscaleServiceIn(tailnet, name);
  const unwritten = (task: string) =>
    reportedRefusal(publication) ?? unwrittenFinding(publication, task, clock);
  if (!found && publication.wasPublished)
    return machineFinding(publication) ?? reportedRefusal(publication) ?? deletedFinding(publication);
  if (!found) return machineFinding(publication) ?? unwritten(`create the Tailscale Service ${name}`);
  const taken = takenFinding(publication, found);
  if (taken) return taken;
  if (operatorId && !isOwnedBy(found, operatorId, groupUidOf(publication)))
    return unwritten(`add this cluster to the owners of ${name}`);
  if (tags && !sameMembers(found.tags, tags)) {
    const task = `change the tags of ${name} from ${listed(found.tags)} to ${listed(tags)}`;
    return reportedRefusal(publication) ?? disagreement(publication, found) ?? unwritten(task);
  }
  const hasOtherPorts = ports && !sameMembers(found.ports, ports);
  return (
    disagreement(publication, found) ??
    (hasOtherPorts ? unwritten(`change the ports of ${name} to ${listed(ports)}`) : undefined)
  );
}

/** Says how the Tailscale Service in the tailnet differs from what the object asks for, if it does. */
export function publicationFinding(publication: Publication, clock: Clock): Finding | undefined {
  const { name, tailnet, changedAt } = publication;
  const { services } = tailnet;
  const finding = mismatch(publication, clock);
  if (!finding || (services?.value && postdates(services, changedAt))) return finding;
  const reported = services?.unreadable && (reportedRefusal(publication) ?? reportedTaken(publication));
  const claim = `${name} is published as the ${publication.kind} asks`;
  return reported ?? unconfirmed(clock, changedAt, services, "services", claim);
}
