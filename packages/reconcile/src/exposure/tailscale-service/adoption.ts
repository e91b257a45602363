// What a group serves without a claim was made by the official operator, or its ledger entry was lost.
import { sortBy, uniqBy } from "es-toolkit";
import { Finalizer } from "../../common/names.ts";
import type { ProxyGroup } from "../../crds/proxy-group.ts";
import { hasFinalizer, keyOf } from "../../kubernetes/objects.ts";
import { type IngressEntries, mappingsOf, type Route } from "../../proxy/formats/ingress-routes.ts";
import { readSite, type Site } from "../../proxy/formats/serve-config.ts";
import { parentOf } from "../../proxy/parent.ts";
import { tailnetOf } from "../../proxy/spec.ts";
import { type Claim, claimKey } from "./claims.ts";
import type { TailscaleServiceView } from "./view.ts";

type Implied = Pick<Claim, "kind" | "holder" | "addresses" | "domain">;

function ownerOfRoute(name: string, route: Route, view: TailscaleServiceView): Implied | undefined {
  const mappings = mappingsOf(route);
  const asks = (key: string) =>
    view.requestsFor(name).some(({ kind, holder }) => kind === "Service" && holder === key);
  const service = mappings
    .flatMap(({ ClusterIP }) => view.servicesWithClusterIp(ClusterIP))
    // Any other Service with that address merely inherited it from a deleted one.
    .find((each) => hasFinalizer(each, Finalizer.haService) || asks(keyOf(each.metadata)));
  return (
    service && {
      kind: "Service",
      holder: keyOf(service.metadata),
      addresses: mappings.map(({ TailscaleServiceIP }) => TailscaleServiceIP),
    }
  );
}

function ownerOfSite(name: string, site: Site, view: TailscaleServiceView): Implied | undefined {
  const { domain } = readSite(site);
  const certificate = view.certificate(domain);
  // The certificate names the Ingress even if that has been renamed since.
  const madeFor = certificate && parentOf(certificate);
  const askers = view.requestsFor(name).flatMap(({ kind, holder }) => (kind === "Ingress" ? [holder] : []));
  const holder = [...(madeFor ? [keyOf(madeFor)] : []), ...askers].find((key) => {
    const ingress = view.ingress(key);
    return (
      ingress && (hasFinalizer(ingress, Finalizer.haIngress) || (askers.length === 1 && askers[0] === key))
    );
  });
  return holder === undefined ? undefined : { kind: "Ingress", holder, domain };
}

/** Claims to add to the ledger for what the group already serves. */
export function adoptableClaims(
  group: ProxyGroup,
  { routes, sites }: IngressEntries,
  view: TailscaleServiceView,
): Claim[] {
  const tailnet = tailnetOf(group);
  return Object.keys({ ...routes, ...sites }).flatMap((name) => {
    if (view.claim(tailnet, name)) return [];
    const [route, site] = [routes[name], sites[name]];
    const implied = (route && ownerOfRoute(name, route, view)) ?? (site && ownerOfSite(name, site, view));
    return implied ? [{ tailnet, name, group: group.metadata.name, ...implied }] : [];
  });
}

/** The official operator leaves a moved Ingress in both groups. The claim goes to the group that the Ingress names. */
export function oneClaimForEachName(claims: Claim[], view: TailscaleServiceView): Claim[] {
  return uniqBy(
    sortBy(claims, [(claim) => (view.requestOf(claim)?.group === claim.group ? 0 : 1)]),
    claimKey,
  );
}
