// What a group serves without a claim was made by the official operator, or its ledger entry was lost.
import { sortBy, uniqBy } from "es-toolkit";
import { Finalizer } from "../../common/names.ts";
import type { ProxyGroup } from "../../crds/proxy-group.ts";
import { hasFinalizer, keyOf } from "../../kubernetes/objects.ts";
import { type Entries, mappingsOf, type Route } from "../../proxy/formats/ingress-routes.ts";
import { readSite, type Site } from "../../proxy/formats/serve-config.ts";
import { parentOf } from "../../proxy/parent.ts";
import { tailnetOf } from "../../proxy/spec.ts";
import { type Claim, claimKey } from "./claims.ts";
import type { HaView } from "./view.ts";

type Implied = Pick<Claim, "kind" | "holder" | "addresses" | "domain">;

function holderOfRoute(name: string, route: Route, view: HaView): Implied | undefined {
  const mappings = mappingsOf(route);
  const asks = (key: string) =>
    view.applicantsFor(name).some(({ kind, holder }) => kind === "Service" && holder === key);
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

function holderOfSite(name: string, site: Site, view: HaView): Implied | undefined {
  const { domain } = readSite(site);
  const certificate = view.certificate(domain);
  // The certificate names the Ingress even if that has been renamed since.
  const madeFor = certificate && parentOf(certificate);
  const askers = view.applicantsFor(name).flatMap(({ kind, holder }) => (kind === "Ingress" ? [holder] : []));
  const holder = [...(madeFor ? [keyOf(madeFor)] : []), ...askers].find((key) => {
    const ingress = view.ingress(key);
    return (
      ingress && (hasFinalizer(ingress, Finalizer.haIngress) || (askers.length === 1 && askers[0] === key))
    );
  });
  return holder === undefined ? undefined : { kind: "Ingress", holder, domain };
}

/** Claims to add to the ledger for what the group already serves. */
export function adoptableClaims(group: ProxyGroup, { routes, sites }: Entries, view: HaView): Claim[] {
  const tailnet = tailnetOf(group);
  return Object.keys({ ...routes, ...sites }).flatMap((name) => {
    if (view.claim(tailnet, name)) return [];
    const [route, site] = [routes[name], sites[name]];
    const implied = (route && holderOfRoute(name, route, view)) ?? (site && holderOfSite(name, site, view));
    return implied ? [{ tailnet, name, group: group.metadata.name, ...implied }] : [];
  });
}

/** The official operator leaves a moved Ingress in both groups. The claim goes to the group that its holder names. */
export function oneClaimForEachName(claims: Claim[], view: HaView): Claim[] {
  return uniqBy(
    sortBy(claims, [(claim) => (view.applicant(claim)?.group === claim.group ? 0 : 1)]),
    claimKey,
  );
}
