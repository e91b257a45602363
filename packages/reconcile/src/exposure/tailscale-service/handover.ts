// A name that one object gives up while another asks for it changes hands in the ledger.
// Its Tailscale Service is never deleted, so it keeps its addresses.

import { ConditionType, Finalizer } from "../../common/names.ts";
import { isTrue } from "../../kubernetes/conditions.ts";
import { hasFinalizer, isDeleting } from "../../kubernetes/objects.ts";
import { isPaused } from "../../proxy/pause.ts";
import { tailnetOf } from "../../proxy/spec.ts";
import type { Applicant } from "./applicant.ts";
import { limitCrossedBy } from "./capacity.ts";
import { type Claim, claimKey, type Holder, holderKey } from "./claims.ts";
import type { HaView } from "./view.ts";

const isSameHolder = (a: Holder, b: Holder | undefined): boolean =>
  b !== undefined && holderKey(a) === holderKey(b);

const objectOf = ({ kind, holder }: Holder, view: HaView) =>
  kind === "Service" ? view.service(holder) : view.ingress(holder);

/** The tailnet on which the applicant would publish a name at once, if it got one. */
function readyTailnetOf(applicant: Applicant, view: HaView): string | undefined {
  const group = view.group(applicant.group);
  if (group?.spec.type !== "ingress" || isDeleting(group) || !isTrue(group, ConditionType.groupAvailable))
    return undefined;
  const isBlocked = applicant.problems.length > 0 || isPaused(group) || isPaused(objectOf(applicant, view));
  return isBlocked ? undefined : tailnetOf(group);
}

/** Who gets the name once its holder has given it up, if anyone does. */
export function successorOf(claim: Claim, view: HaView): Applicant | undefined {
  // The Tailscale Service of a kube-apiserver group bears that group's UID.
  if (claim.kind === "ProxyGroup") return undefined;
  const candidates = view
    .applicantsFor(claim.name)
    .filter((each) => readyTailnetOf(each, view) === claim.tailnet)
    .filter(({ group }) => group === claim.group || !limitCrossedBy(claim, view.claimsOnGroup(group)));
  // A newcomer that was refused the name has no finalizer, and must not break up a swap between the others.
  const hasPublished = (each: Applicant) => {
    const object = objectOf(each, view);
    return (
      object && hasFinalizer(object, each.kind === "Service" ? Finalizer.haService : Finalizer.haIngress)
    );
  };
  const preferences = [
    candidates.filter((each) => isSameHolder(each, claim)),
    candidates.filter(hasPublished),
    candidates,
  ];
  return preferences.find(({ length }) => length === 1)?.[0];
}

/** It has no addresses, so that no group serves it until the successor has published it with its own tags. */
export function handedOver(claim: Claim, { kind, holder, group }: Applicant): Claim {
  const { tailnet, name, tags, ports } = claim;
  return {
    tailnet,
    name,
    kind,
    holder,
    group,
    tags,
    ports,
    domain: kind === "Ingress" ? claim.domain : undefined,
  };
}

/**
 * Whether the applicant only has to wait for a name that another object holds. That object may itself be waiting
 * for a third one's name, and so on. If the line leads back to the applicant, it has to go first, with `giveUp`.
 */
export function awaitedRelease(
  applicant: Applicant,
  wanted: Claim,
  view: HaView,
): { giveUp?: Claim } | undefined {
  const seen = new Set<string>();
  for (let [waiter, claim] = [applicant, wanted]; !seen.has(claimKey(claim)); ) {
    seen.add(claimKey(claim));
    if (claim.releasing) return {};
    const holder = view.applicant(claim);
    const tailnet = holder && readyTailnetOf(holder, view);
    if (!holder || tailnet === undefined) return undefined;
    const successor = successorOf(claim, view);
    if (!isSameHolder(waiter, successor)) return undefined;
    if (isSameHolder(applicant, holder)) return { giveUp: claim };
    const next = view.claim(tailnet, holder.name);
    if (!next) return undefined;
    if (isSameHolder(holder, next)) return {};
    [waiter, claim] = [holder, next];
  }
  return undefined;
}
