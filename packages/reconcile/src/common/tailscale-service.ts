import { isEqual } from "es-toolkit";
import { z } from "zod";
import { isIpv6 } from "../kubernetes/addresses.ts";
import { parseJson } from "./json.ts";

const ownersAnnotation = "tailscale.com/owner-references";
const comment = "This Tailscale Service is managed by the Tailscale Kubernetes Operator, do not modify";
const anyPort = ["do-not-validate"];

export interface TailscaleService {
  name: string;
  addrs?: string[];
  comment?: string;
  annotations?: Record<string, string>;
  ports?: string[];
  tags?: string[];
  [unknownField: string]: unknown;
}

// The schema is loose, so that other clusters' entries are written back unchanged.
const owner = z.looseObject({
  operatorID: z.string().optional(),
  resource: z
    .looseObject({ kind: z.string().optional(), name: z.string().optional(), uid: z.string().optional() })
    .nullish(),
});
const ownersJson = z.looseObject({ ownerRefs: z.array(owner).nullish() });

export type Owner = z.infer<typeof owner>;

/** This is empty for a Service that no operator made, and undefined if the annotation is malformed. */
export function ownersOf({ annotations }: TailscaleService): Owner[] | undefined {
  const text = annotations?.[ownersAnnotation];
  if (!text) return [];
  const parsed = parseJson(text, ownersJson);
  return parsed && (parsed.ownerRefs ?? []);
}

/** A kube-apiserver ProxyGroup, which owns its Tailscale Service alone. */
export type GroupResource = { kind: "ProxyGroup"; name: string; uid: string };

/** An entry with a `resource` belongs to the group of that UID and to nothing else, even if the ID is ours. */
const isOurs = (operatorId: string, groupUid?: string) => (entry: Owner) =>
  entry.operatorID === operatorId && (groupUid ? entry.resource?.uid === groupUid : !entry.resource);

export function isOwnedBy(service: TailscaleService, operatorId: string, groupUid?: string): boolean {
  return ownersOf(service)?.some(isOurs(operatorId, groupUid)) ?? false;
}

/** No other cluster has a group of this UID, so an entry that bears it is the group's under any operator ID. */
const isOfGroup = (groupUid: string | undefined) => (entry: Owner) =>
  groupUid !== undefined && entry.resource?.uid === groupUid;

/** Who keeps a kube-apiserver group from being the only one of these owners. */
export function rivalOwnerOf(owners: Owner[], operatorId: string, groupUid: string): string | undefined {
  const rival = owners.find((entry) => !isOfGroup(groupUid)(entry));
  if (!rival) return undefined;
  if (rival.operatorID !== operatorId) return "another cluster";
  const { resource } = rival;
  return resource
    ? `${resource.kind} ${resource.name} with UID ${resource.uid}`
    : "a Service or Ingress of this cluster";
}

function withOwners(service: TailscaleService, ownerRefs: Owner[]): TailscaleService {
  return {
    ...service,
    annotations: { ...service.annotations, [ownersAnnotation]: JSON.stringify({ ownerRefs }) },
  };
}

/**
 * The Service with our ID in the entry of a group that exists in this cluster.
 * That entry has an earlier ID if, say, the official operator lost its state and so became another node.
 */
export function withCurrentOperatorId(
  found: TailscaleService,
  operatorID: string,
  groupUid: string | undefined,
): TailscaleService {
  const owners = ownersOf(found) ?? [];
  const isOutdated = (entry: Owner) => isOfGroup(groupUid)(entry) && entry.operatorID !== operatorID;
  if (!owners.some(isOutdated)) return found;
  return withOwners(
    found,
    owners.map((entry) => (isOutdated(entry) ? { ...entry, operatorID } : entry)),
  );
}

/** Why this cluster, or this group of it, must leave the Tailscale Service alone, if it must. */
export function ownershipConflictOf(
  found: TailscaleService,
  operatorId: string,
  groupUid?: string,
): string | undefined {
  const owners = ownersOf(found);
  if (!owners)
    return `Tailscale Service ${found.name} has an annotation ${ownersAnnotation} that is not valid JSON`;
  if (owners.length === 0) {
    return `Tailscale Service ${found.name} exists, but does not contain owner annotation with owner references; not proceeding as this is likely a resource created by something other than the Tailscale Kubernetes operator`;
  }
  if (groupUid) {
    const rival = rivalOwnerOf(owners, operatorId, groupUid);
    return rival && `Tailscale Service ${found.name} is already owned by ${rival}`;
  }
  const resource = owners[0]?.resource;
  return resource && !owners.some(isOurs(operatorId)) ? ownedByResource(found.name, resource) : undefined;
}

export function ownedByResource(name: string, resource: { kind?: string; name?: string }): string {
  return `Tailscale Service ${name} is owned by another resource: ${resource.kind} ${resource.name}; cannot be reused for an Ingress`;
}

/** What a cluster asks of a Tailscale Service. Without ports it takes any. */
export interface TagsAndPorts {
  tags?: string[];
  ports?: string[];
}

export interface Publication extends TagsAndPorts {
  name: string;
  tags: string[];
  operatorId: string;
  resource?: GroupResource;
  /** What this cluster recorded when it last published the name. */
  previous?: TagsAndPorts & { addresses?: string[] };
}

export type PublishPlan =
  { action: "refuse"; cause: string } | { action: "keep" | "put"; service: TailscaleService };

export function hasTagsAndPorts(actual: TagsAndPorts, { tags, ports }: TagsAndPorts): boolean {
  return sameMembers(actual.tags, tags) && (!ports || sameMembers(actual.ports, ports));
}

/** Whether the object has changed since it was last published. An adopted one has no earlier record, so it counts as unedited. */
export function isEdited(publication: Publication): boolean {
  const { previous } = publication;
  return previous?.tags !== undefined && !hasTagsAndPorts(previous, publication);
}

export function planPublish(found: TailscaleService | undefined, publication: Publication): PublishPlan {
  const { name, tags, ports = anyPort, operatorId, resource, previous } = publication;
  const us = { operatorID: operatorId, resource };
  if (!found) {
    // A Service that was deleted under us asks for its old address, which clients may have pinned.
    const ipv4 = previous?.addresses?.find((address) => !isIpv6(address));
    return {
      action: "put",
      service: withOwners({ name, ...(ipv4 && { addrs: [ipv4] }), comment, ports, tags }, [us]),
    };
  }
  const cause = ownershipConflictOf(found, operatorId, resource?.uid);
  if (cause) return { action: "refuse", cause };

  const owners = ownersOf(found) ?? [];
  if (!owners.some(isOurs(operatorId, resource?.uid))) {
    // All entries of a group that was not refused are its own, under an earlier operator ID.
    const others = resource ? [] : owners;
    return { action: "put", service: withOwners({ ...found, comment, ports, tags }, [...others, us]) };
  }
  // Among several clusters only an edit is written, or two that disagree would overwrite each other forever.
  const mustWrite =
    owners.length === 1
      ? !hasTagsAndPorts(found, { tags, ports })
      : isEdited(publication) && !hasTagsAndPorts(found, publication);
  return mustWrite
    ? { action: "put", service: { ...found, ports, tags } }
    : { action: "keep", service: found };
}

export function sameMembers(a: string[] = [], b: string[] = []): boolean {
  return isEqual(new Set(a), new Set(b));
}

export type ReleasePlan = { action: "none" | "delete" } | { action: "put"; service: TailscaleService };

/** Plan this only from a fresh read, since the Service is deleted when its last owner leaves. */
export function planRelease(
  found: TailscaleService | undefined,
  operatorId: string,
  groupUid?: string,
): ReleasePlan {
  if (!found || !isOwnedBy(found, operatorId, groupUid)) return { action: "none" };
  const others = ownersOf(found)?.filter((entry) => !isOurs(operatorId, groupUid)(entry)) ?? [];
  return others.length ? { action: "put", service: withOwners(found, others) } : { action: "delete" };
}
