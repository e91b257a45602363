// A name changes hands in the ledger when it moves to another group, or one object gives it up while another asks for it.
// Its Tailscale Service is never deleted, so it keeps its addresses.

import { ConditionType } from "../../common/names.ts";
import { isTrue } from "../../kubernetes/conditions.ts";
import { hasFinalizer, isDeleting } from "../../kubernetes/objects.ts";
import type { KubeObject } from "../../kubernetes/types.ts";
import { isAdvertising } from "../../proxy/group/replicas.ts";
import { isPaused } from "../../proxy/pause.ts";
import { tailnetOf } from "../../proxy/spec.ts";
import { limitCrossedBy } from "./capacity.ts";
import { type Claim, type ClaimOwner, claimKey, claimOwnerKey } from "./claims.ts";
import { type NameRequest, requesters } from "./request.ts";
import type { TailscaleServiceView } from "./view.ts";

const isSameOwner = (a: ClaimOwner, b: ClaimOwner | undefined): boolean =>
  b !== undefined && claimOwnerKey(a) === claimOwnerKey(b);

const objectOf = ({ kind, holder }: NameRequest, view: TailscaleServiceView): KubeObject | undefined =>
  ({ Service: () => view.service(holder), Ingress: () => view.ingress(holder) })[kind]();

/** The tailnet on which the request would publish a name at once, if it got one. */
function readyTailnetOf(request: NameRequest, view: TailscaleServiceView): string | undefined {
  const group = view.group(request.group);
  if (group?.spec.type !== "ingress" || isDeleting(group) || !isTrue(group, ConditionType.groupAvailable))
    return undefined;
  const isBlocked = request.problems.length > 0 || isPaused(group) || isPaused(objectOf(request, view));
  return isBlocked ? undefined : tailnetOf(group);
}

/** Who gets the name once its owner has given it up, if anyone does. */
export function successorOf(claim: Claim, view: TailscaleServiceView): NameRequest | undefined {
  // The Tailscale Service of a kube-apiserver group bears that group's UID.
  if (claim.kind === "ProxyGroup") return undefined;
  const candidates = view
    .requestsFor(claim.name)
    .filter((each) => readyTailnetOf(each, view) === claim.tailnet)
    .filter(({ group }) => group === claim.group || !limitCrossedBy(claim, view.claimsOnGroup(group)));
  // A newcomer that was refused the name has no finalizer, and must not break up a swap between the others.
  const hasPublished = (each: NameRequest) => {
    const object = objectOf(each, view);
    return object && hasFinalizer(object, requesters[each.kind].finalizer);
  };
  const preferences = [
    candidates.filter((each) => isSameOwner(each, claim)),
    candidates.filter(hasPublished),
    candidates,
  ];
  return preferences.find(({ length }) => length === 1)?.[0];
}

/** The successor's claim. It has no addresses, so that no group serves it until the successor has published it with its own tags. */
export function handedOver(claim: Claim, { kind, holder, group }: NameRequest): Claim {
  const { tailnet, name, tags, ports } = claim;
  return {
    tailnet,
    name,
    kind,
    holder,
    group,
    tags,
    ports,
    domain: requesters[kind].hasCertificate ? claim.domain : undefined,
  };
}

/**
 * Whether the request only has to wait for a name that another object owns. That object may itself be waiting
 * for a third one's name, and so on. If the line leads back to the request, it has to go first, with `giveUp`.
 */
export function awaitedRelease(
  request: NameRequest,
  wanted: Claim,
  view: TailscaleServiceView,
): { giveUp?: Claim } | undefined {
  const seen = new Set<string>();
  for (let [waiter, claim] = [request, wanted]; !seen.has(claimKey(claim)); ) {
    seen.add(claimKey(claim));
    if (claim.releasing) return {};
    const owner = view.requestOf(claim);
    const tailnet = owner && readyTailnetOf(owner, view);
    if (!owner || tailnet === undefined) return undefined;
    const successor = successorOf(claim, view);
    if (!isSameOwner(waiter, successor)) return undefined;
    if (isSameOwner(request, owner)) return { giveUp: claim };
    const next = view.claim(tailnet, owner.name);
    if (!next) return undefined;
    if (isSameOwner(owner, next)) return {};
    [waiter, claim] = [owner, next];
  }
  return undefined;
}

/** The claim on `group`. After a move the old group goes on serving until the new one does, so no connection finds neither. */
export function claimOnGroup(claim: Claim, group: string, view: TailscaleServiceView): Claim {
  const { previousGroup, ...rest } = claim;
  const isServedBy = (name: string | undefined): boolean => {
    const found = name === undefined ? undefined : view.group(name);
    return found !== undefined && view.replicas(found).some((replica) => isAdvertising(replica, claim.name));
  };
  const fallback = [claim.group, previousGroup].find((name) => name !== group && isServedBy(name));
  return { ...rest, group, ...(fallback && !isServedBy(group) && { previousGroup: fallback }) };
}
