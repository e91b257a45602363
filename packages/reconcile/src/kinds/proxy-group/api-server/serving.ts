// Which Tailscale Service each replica of a kube-apiserver group serves. The ledger's claims decide.

import { compact, uniq } from "es-toolkit";
import { Finalizer } from "../../../common/names.ts";
import type { ProxyGroup } from "../../../crds/proxy-group.ts";
import { type Claim, type ClaimOwner, domainOf } from "../../../exposure/tailscale-service/claims.ts";
import type { TailscaleServiceView } from "../../../exposure/tailscale-service/view.ts";
import { hasFinalizer } from "../../../kubernetes/objects.ts";
import { apiServerName } from "../../../proxy/group/api-server.ts";
import { dnsSuffixOf } from "../../../proxy/group/replicas.ts";
import { tailnetOf } from "../../../proxy/spec.ts";
import type { ReplicaServices } from "../children.ts";

export type ServingView = Pick<TailscaleServiceView, "replicas" | "certificate" | "claim" | "claimsOwnedBy">;

export const asClaimOwner = (name: string): ClaimOwner => ({ kind: "ProxyGroup", holder: name });

export function newClaim(group: ProxyGroup, name = apiServerName(group)): Claim {
  const { metadata } = group;
  return {
    tailnet: tailnetOf(group),
    name,
    ...asClaimOwner(metadata.name),
    uid: metadata.uid,
    group: metadata.name,
  };
}

/** The group's own claims, but for those that it is giving up. Others under its name are of a group that is gone. */
export function liveClaimsOf({ metadata }: ProxyGroup, view: ServingView): Claim[] {
  return view
    .claimsOwnedBy(asClaimOwner(metadata.name))
    .filter(({ uid, releasing }) => uid === metadata.uid && !releasing);
}

/** Claims for what the replicas serve without one, after a takeover or the loss of the ledger. */
export function adoptableNames(group: ProxyGroup, view: ServingView): Claim[] {
  if (!hasFinalizer(group, Finalizer.apiServer)) return [];
  const replicas = view.replicas(group);
  const suffix = dnsSuffixOf(replicas);
  return uniq(compact(replicas.map(({ config }) => config?.apiServer?.serviceName)))
    .filter((name) => !view.claim(tailnetOf(group), name))
    .map((name) => ({ ...newClaim(group, name), domain: suffix && domainOf({ name }, suffix) }));
}

/**
 * By ordinal. A replica serves one name at a time, and only the first obtains certificates.
 * So after a rename the first goes ahead, and the others keep the old name up until the new one can be served.
 */
export function planServing(group: ProxyGroup, view: ServingView): Map<number, ReplicaServices> {
  const certificateOf = ({ domain }: Claim) => (domain ? view.certificate(domain) : undefined);
  const withSecret = liveClaimsOf(group, view).filter(certificateOf);
  const certified = withSecret.filter((claim) => certificateOf(claim)?.isIssued);
  const preferred = (claims: Claim[]) =>
    claims.find(({ name }) => name === apiServerName(group)) ?? claims[0];
  return new Map(
    view.replicas(group).map(({ ordinal }) => {
      const claim = (ordinal > 0 && preferred(certified)) || preferred(withSecret);
      const advertiseServices = claim && certified.includes(claim) ? [claim.name] : [];
      return [ordinal, { serviceName: claim?.name, advertiseServices }];
    }),
  );
}

/** The claims to give up. An old name stays while any replica is to serve it, so a rename that fails takes nothing down. */
export function staleClaimsOf(group: ProxyGroup, view: ServingView): Claim[] {
  const served = [...planServing(group, view).values()].map(({ serviceName }) => serviceName);
  const kept = liveClaimsOf(group, view)
    .map(({ name }) => name)
    .filter((name) => name === apiServerName(group) || served.includes(name));
  return view
    .claimsOwnedBy(asClaimOwner(group.metadata.name))
    .filter(({ name, uid }) => uid !== group.metadata.uid || !kept.includes(name));
}
