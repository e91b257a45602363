import { isEqual } from "es-toolkit";
import { z } from "zod";
import { parseJson } from "../json.ts";
import { isIpv6 } from "../service/intent.ts";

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

// Loose, so that other clusters' entries go back as they came.
const owner = z.looseObject({
  operatorID: z.string().optional(),
  resource: z.looseObject({ kind: z.string().optional(), name: z.string().optional() }).nullish(),
});
const ownersJson = z.looseObject({ ownerRefs: z.array(owner).nullish() });

export type Owner = z.infer<typeof owner>;

/** Empty for a Service that no operator made; undefined if the annotation is malformed. */
export function ownersOf({ annotations }: TailscaleService): Owner[] | undefined {
  const text = annotations?.[ownersAnnotation];
  if (!text) return [];
  const parsed = parseJson(text, ownersJson);
  return parsed && (parsed.ownerRefs ?? []);
}

/** An entry with a `resource` belongs to a kube-apiserver ProxyGroup, even if the ID is ours. */
const isOurs = (operatorId: string) => (entry: Owner) => entry.operatorID === operatorId && !entry.resource;

export function isOwnedBy(service: TailscaleService, operatorId: string): boolean {
  return ownersOf(service)?.some(isOurs(operatorId)) ?? false;
}

function withOwners(service: TailscaleService, ownerRefs: Owner[]): TailscaleService {
  return {
    ...service,
    annotations: { ...service.annotations, [ownersAnnotation]: JSON.stringify({ ownerRefs }) },
  };
}

/** Why this cluster must leave the Tailscale Service alone, if it must. */
export function refusalOf(found: TailscaleService, operatorId: string): string | undefined {
  const owners = ownersOf(found);
  if (!owners)
    return `Tailscale Service ${found.name} has an annotation ${ownersAnnotation} that is not valid JSON`;
  if (owners.length === 0) {
    return `Tailscale Service ${found.name} exists, but does not contain owner annotation with owner references; not proceeding as this is likely a resource created by something other than the Tailscale Kubernetes operator`;
  }
  const resource = owners[0]?.resource;
  if (resource && !owners.some(isOurs(operatorId))) {
    return `Tailscale Service ${found.name} is owned by another resource: ${resource.kind} ${resource.name}; cannot be reused for an Ingress`;
  }
  return undefined;
}

/** What a cluster asks of a Tailscale Service. Without ports it takes any. */
export interface Wishes {
  tags?: string[];
  ports?: string[];
}

export interface Publication extends Wishes {
  name: string;
  tags: string[];
  operatorId: string;
  /** What this cluster recorded when it last published the name. */
  previous?: Wishes & { addresses?: string[] };
}

export type PublishPlan =
  { action: "refuse"; cause: string } | { action: "keep" | "put"; service: TailscaleService };

export function grants(actual: Wishes, { tags, ports }: Wishes): boolean {
  return sameTags(actual.tags, tags) && (!ports || sameTags(actual.ports, ports));
}

/** Whether the object has changed since it was last published. Unknown, and so no, for one that was adopted. */
export function isEdited(publication: Publication): boolean {
  const { previous } = publication;
  return previous?.tags !== undefined && !grants(previous, publication);
}

export function planPublish(found: TailscaleService | undefined, publication: Publication): PublishPlan {
  const { name, tags, ports = anyPort, operatorId, previous } = publication;
  const us = { operatorID: operatorId };
  if (!found) {
    // A Service that was deleted under us asks for its old address, which clients may have pinned.
    const ipv4 = previous?.addresses?.find((address) => !isIpv6(address));
    return {
      action: "put",
      service: withOwners({ name, ...(ipv4 && { addrs: [ipv4] }), comment, ports, tags }, [us]),
    };
  }
  const cause = refusalOf(found, operatorId);
  if (cause) return { action: "refuse", cause };

  const owners = ownersOf(found) ?? [];
  if (!owners.some(isOurs(operatorId))) {
    return { action: "put", service: withOwners({ ...found, comment, ports, tags }, [...owners, us]) };
  }
  // Among several clusters only an edit is written, or two that disagree would overwrite each other forever.
  const mustWrite =
    owners.length === 1
      ? !grants(found, { tags, ports })
      : isEdited(publication) && !grants(found, publication);
  return mustWrite
    ? { action: "put", service: { ...found, ports, tags } }
    : { action: "keep", service: found };
}

export function sameTags(a: string[] = [], b: string[] = []): boolean {
  return isEqual(new Set(a), new Set(b));
}

export type ReleasePlan = { action: "none" | "delete" } | { action: "put"; service: TailscaleService };

/** Plan this from a fresh read only: the last owner's leaving deletes the Service. */
export function planRelease(found: TailscaleService | undefined, operatorId: string): ReleasePlan {
  if (!found || !isOwnedBy(found, operatorId)) return { action: "none" };
  const others = ownersOf(found)?.filter((entry) => !isOurs(operatorId)(entry)) ?? [];
  return others.length ? { action: "put", service: withOwners(found, others) } : { action: "delete" };
}
