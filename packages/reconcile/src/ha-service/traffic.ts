import { union } from "es-toolkit";
import { hasFinalizer, keyOf } from "../kubernetes/objects.ts";
import { Finalizer } from "../names.ts";
import { tailnetOf } from "../proxy-group/names.ts";
import { hasApplied } from "../proxy-group/replicas.ts";
import type { ProxyGroup } from "../schemas/proxy-group.ts";
import { clusterIpsOf } from "../service/intent.ts";
import type { Claim } from "./claims.ts";
import { mappingsOf, type Route, type Routes, routeBetween } from "./routes.ts";
import type { HaView } from "./view.ts";

/** All that an ingress group carries for HA Services. */
export interface Traffic {
  routes: Routes;
  /** Each replica's `AdvertiseServices`, by ordinal. */
  advertised: Map<number, string[]>;
}

/** The claim that a route with none implies: the official operator made it, or the ledger was lost. */
function impliedClaim(group: ProxyGroup, name: string, route: Route, view: HaView): Claim | undefined {
  const mappings = mappingsOf(route);
  const askers = view.servicesAskingFor(name);
  const holder = mappings
    .flatMap(({ ClusterIP }) => view.servicesWithClusterIp(ClusterIP))
    // Any other Service with that address merely inherited it from a deleted one.
    .find((service) => hasFinalizer(service, Finalizer.haService) || askers.includes(service));
  return (
    holder && {
      tailnet: tailnetOf(group),
      name,
      kind: "Service",
      holder: keyOf(holder.metadata),
      group: group.metadata.name,
      addresses: mappings.map(({ TailscaleServiceIP }) => TailscaleServiceIP),
    }
  );
}

/** Claims to add to the ledger for what the group already serves. */
export function adoptableClaims(group: ProxyGroup, current: Routes, view: HaView): Claim[] {
  return Object.entries(current)
    .filter(([name]) => !view.claim(tailnetOf(group), name))
    .flatMap(([name, route]) => impliedClaim(group, name, route, view) ?? []);
}

/** Computes the group's routes and advertisements whole. An entry leaves only on evidence that its Service left. */
export function planTraffic(group: ProxyGroup, current: Routes, view: HaView): Traffic {
  const claims = [
    ...view.claimsOnGroup(group.metadata.name),
    ...adoptableClaims(group, current, view),
  ].filter(({ tailnet }) => tailnet === tailnetOf(group));

  const routes: Routes = {};
  const backed = new Map<string, Route>();
  for (const { name, holder, addresses, releasing } of claims) {
    const service = view.service(holder);
    if (releasing || !service) continue;
    const route = addresses ? routeBetween(addresses, clusterIpsOf(service)) : current[name];
    if (!route) continue;
    routes[name] = route;
    if (view.hasReadyBackend(holder)) backed.set(name, route);
  }

  // Any other advertised name is an Ingress's, which is not ours to withdraw.
  const ours = new Set([...Object.keys(current), ...claims.map(({ name }) => name)]);
  const advertised = view.replicas(group).map((replica): [number, string[]] => {
    const kept = (replica.config?.advertiseServices ?? []).filter(
      (name) => backed.has(name) || !ours.has(name),
    );
    // Advertising before the rules are in place would draw traffic to a replica that drops it.
    const ready = [...backed]
      .filter(([name, route]) => hasApplied(replica, name, route))
      .map(([name]) => name);
    return [replica.ordinal, union(kept, ready)];
  });
  return { routes, advertised: new Map(advertised) };
}
