import { mapValues, pickBy, union } from "es-toolkit";
import type { ProxyGroup } from "../../crds/proxy-group.ts";
import { clusterIpsOf } from "../../kubernetes/addresses.ts";
import {
  type IngressEntries,
  type Route,
  type Routes,
  routeBetween,
} from "../../proxy/formats/ingress-routes.ts";
import { readSite, type Site, type Sites, siteFor } from "../../proxy/formats/serve-config.ts";
import { hasApplied } from "../../proxy/group/replicas.ts";
import { isPaused } from "../../proxy/pause.ts";
import type { Replica } from "../../proxy/replica.ts";
import { tailnetOf } from "../../proxy/spec.ts";
import { hasHandlers, planHandlers, survivingHandlers } from "../handlers.ts";
import { plainHttpOf } from "../ingress-intent.ts";
import { adoptableClaims } from "./adoption.ts";
import { roomLeftBy, siteBytes } from "./capacity.ts";
import type { Claim } from "./claims.ts";
import type { TailscaleServiceView } from "./view.ts";

/** All that an ingress group routes and advertises. */
export interface Traffic extends IngressEntries {
  /** Each replica's `AdvertiseServices`, by ordinal. */
  advertised: Map<number, string[]>;
}

function routeOf(
  { holder, addresses }: Claim,
  current: Route | undefined,
  view: TailscaleServiceView,
): Route | undefined {
  const service = view.service(holder);
  return service && (addresses ? routeBetween(addresses, clusterIpsOf(service)) : current);
}

function siteOf(claim: Claim, current: Site | undefined, view: TailscaleServiceView): Site | undefined {
  const ingress = view.ingress(claim.holder);
  if (!ingress || !claim.domain || !(claim.addresses || current)) return undefined;
  const request = view.requestOf(claim);
  const isAskedFor =
    request?.name.toLowerCase() === claim.name.toLowerCase() && request.problems.length === 0;
  if (isAskedFor && !(current && isPaused(ingress))) {
    const { handlers } = planHandlers(ingress, claim.domain, view);
    if (hasHandlers(handlers)) return siteFor(claim.domain, handlers, plainHttpOf(ingress));
  }
  const served = current && readSite(current);
  return (
    served && siteFor(served.domain, survivingHandlers(ingress, served.handlers, view), served.plainHttp)
  );
}

/** Computes the group's entries and advertisements whole. An entry leaves only on evidence that its object left. */
export function planTraffic(group: ProxyGroup, current: IngressEntries, view: TailscaleServiceView): Traffic {
  const claims = [
    ...view.claimsOnGroup(group.metadata.name),
    ...adoptableClaims(group, current, view),
  ].filter(({ tailnet }) => tailnet === tailnetOf(group));
  const { routes, sites }: IngressEntries = { routes: {}, sites: {} };
  /** The names that may stay advertised, and when a replica may start. Sooner would draw traffic that it has to drop. */
  const offered = new Map<string, (replica: Replica) => boolean>();

  const replicas = view.replicas(group);
  const advertisedNow = new Set(replicas.flatMap(({ config }) => config?.advertiseServices ?? []));

  let room = roomLeftBy(current.sites);
  const ifItFits = (name: string, site: Site | undefined): Site | undefined => {
    const growth = siteBytes(name, site) - siteBytes(name, current.sites[name]);
    if (growth > 0 && growth > room) return current.sites[name];
    room -= growth;
    return site;
  };

  function addRoute(claim: Claim): void {
    const { name, holder } = claim;
    const route = routeOf(claim, current.routes[name], view);
    if (!route) return;
    routes[name] = route;
    // A paused Service stays as it is offered now, and a new replica follows the others.
    const isFrozen = isPaused(view.service(holder)) && current.routes[name] !== undefined;
    if (isFrozen ? advertisedNow.has(name) : view.hasReadyBackend(holder))
      offered.set(name, (replica) => hasApplied(replica, name, route));
  }

  function addSite(claim: Claim): void {
    const { name } = claim;
    const site = ifItFits(name, siteOf(claim, current.sites[name], view));
    if (!site) return;
    sites[name] = site;
    const { domain, plainHttp } = readSite(site);
    offered.set(name, () => plainHttp !== undefined || Boolean(view.certificate(domain)?.isIssued));
  }

  const addEntry = { Service: addRoute, Ingress: addSite, ProxyGroup: () => {} };
  for (const claim of claims) if (!claim.releasing) addEntry[claim.kind](claim);

  const advertised = replicas.map((replica): [number, string[]] => {
    const kept = (replica.config?.advertiseServices ?? []).filter((name) => offered.has(name));
    const ready = [...offered].filter(([, isReady]) => isReady(replica)).map(([name]) => name);
    return [replica.ordinal, union(kept, ready)];
  });
  return { routes, sites, advertised: new Map(advertised) };
}

/** A paused group's entries, less whatever leads to a deleted Service, whose address may be given to anyone. Edits by hand stay. */
export function withoutDeletedBackends(
  { routes, sites }: IngressEntries,
  tailnet: string,
  view: TailscaleServiceView,
): IngressEntries {
  const ownerOf = (name: string) => view.claim(tailnet, name)?.holder;
  const ownerExists = (name: string, find: (key: string) => unknown) => {
    const holder = ownerOf(name);
    return holder === undefined || find(holder) !== undefined;
  };
  const kept = pickBy(sites, (_, name) => ownerExists(name, (key) => view.ingress(key))) as Sites;
  return {
    routes: pickBy(routes, (_, name) => ownerExists(name, (key) => view.service(key))) as Routes,
    sites: mapValues(kept, (site, name) => {
      const ingress = view.ingress(ownerOf(name) ?? "");
      const { domain, handlers, plainHttp } = readSite(site);
      const surviving = ingress ? survivingHandlers(ingress, handlers, view) : handlers;
      return Object.keys(surviving).length < Object.keys(handlers).length
        ? siteFor(domain, surviving, plainHttp)
        : site;
    }),
  };
}
