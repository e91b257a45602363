import { sortBy } from "es-toolkit";
import type { ProxyGroup } from "../../crds/proxy-group.ts";
import { isDeleting } from "../../kubernetes/objects.ts";
import { tailnetOf } from "../../proxy/spec.ts";
import { type Claim, type ClaimOwner, claimOwnerKey } from "./claims.ts";
import { awaitedRelease } from "./handover.ts";
import type { NameRequest } from "./request.ts";
import type { TailscaleServiceView } from "./view.ts";

/** Why an object cannot have the name that it asks for now. */
export type Refusal =
  | { reason: "GroupNotFound"; group: string }
  /** A kube-apiserver group has the name. */
  | { reason: "NameOwnedByGroup"; owner: string }
  /** The request's own `problems` count too. */
  | { reason: "InvalidRequest"; wrongType?: string; duplicate?: ClaimOwner }
  /** `giveUp` is the object's own claim that must go first, when objects swap or rotate their names. */
  | { reason: "NameBeingReleased"; by: ClaimOwner; giveUp?: Claim };

export type Admission =
  ({ verdict: "refused" | "waiting" } & Refusal) | { verdict: "admitted"; group: ProxyGroup; claim?: Claim };

/** Another object that wants the name on this tailnet. One whose group is missing counts, since its tailnet is unknown. */
function rivalOf(request: NameRequest, tailnet: string, view: TailscaleServiceView): ClaimOwner | undefined {
  const rivals = view.requestsFor(request.name).filter((other) => {
    const group = view.group(other.group);
    return claimOwnerKey(other) !== claimOwnerKey(request) && (!group || tailnetOf(group) === tailnet);
  });
  return sortBy(rivals, [claimOwnerKey])[0];
}

/** Whether an object may have the name that it asks for. The owner of the claim wins; with no owner, nobody does. */
export function admit(request: NameRequest, view: TailscaleServiceView): Admission {
  const group = view.group(request.group);
  if (!group || isDeleting(group))
    return { verdict: "refused", reason: "GroupNotFound", group: request.group };
  const wrongType = group.spec.type === "ingress" ? undefined : group.spec.type;
  const isValid = !wrongType && request.problems.length === 0;

  const claim = view.claim(tailnetOf(group), request.name);
  if (claim?.kind === "ProxyGroup" && !claim.releasing && isValid)
    return { verdict: "refused", reason: "NameOwnedByGroup", owner: claim.holder };
  let duplicate = claim ? undefined : rivalOf(request, tailnetOf(group), view);
  if (claim && claimOwnerKey(claim) !== claimOwnerKey(request)) {
    const awaited = awaitedRelease(request, claim, view);
    if (!awaited) duplicate = claim;
    else if (isValid) return { verdict: "waiting", reason: "NameBeingReleased", by: claim, ...awaited };
  }
  return isValid && !duplicate
    ? { verdict: "admitted", group, claim }
    : { verdict: "refused", reason: "InvalidRequest", wrongType, duplicate };
}
