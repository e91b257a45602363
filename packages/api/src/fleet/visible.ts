// The part of the fleet that one caller may see. Counts are made from these, so that they tell no more than the lists.

import { proxyGroups } from "@taildeck/reconcile/crds/proxy-group";
import { proxyGroupPolicies } from "@taildeck/reconcile/crds/proxy-group-policy";
import { tailnets } from "@taildeck/reconcile/crds/tailnet";
import { statefulSets } from "@taildeck/reconcile/kubernetes/resources";
import { compact, filterAsync, omit, union } from "es-toolkit";
import type { Access } from "../access/access.ts";
import { placesOf, placesOfProxy } from "../access/places.ts";
import type { DeviceSetRow } from "../shapes/device-set.ts";
import type { ListedKind } from "../shapes/hidden.ts";
import type { PolicyRow } from "../shapes/policy.ts";
import type { Card, ServiceOrder, Shelf } from "./catalog.ts";
import type { Fleet } from "./fleet.ts";
import type { GroupEntry } from "./groups.ts";
import type { Roster } from "./roster.ts";
import { defaultTailnetName, type Notice, type ProxyRow, type ServiceRow } from "./views.ts";

export interface Viewer {
  fleet: Fleet;
  access: Access;
}

/** The cards on those shelves that the caller may see and that `isWanted`. `shelves` are all that the caller may see. */
export async function visibleCards(
  { fleet: { catalog }, access }: Viewer,
  order: ServiceOrder,
  isWanted = (_: Shelf) => true,
): Promise<{ cards: Card[]; shelves: Shelf[] }> {
  const [cards, all] = [catalog.cards(order), catalog.shelves()];
  const shelves = await access.filter(all, placesOf);
  const picked = new Set(shelves.filter(isWanted));
  return {
    cards: picked.size === all.length ? cards : cards.filter(({ shelf }) => picked.has(shelf)),
    shelves,
  };
}

export async function visibleServices(viewer: Viewer): Promise<ServiceRow[]> {
  return (await visibleCards(viewer, "namespace")).cards.map(({ row }) => row);
}

export function visibleProxies({ fleet, access }: Viewer, among = fleet.proxies()): Promise<ProxyRow[]> {
  return access.filter(among, ({ parent: { kind, namespace } }) =>
    placesOfProxy({ kind, namespace: namespace ?? undefined }, fleet.namespace),
  );
}

export async function visibleGroups({ fleet, access }: Viewer): Promise<GroupEntry[]> {
  return (await access.can("list", proxyGroups)) ? fleet.groups() : [];
}

export async function visibleDeviceSets<Row extends DeviceSetRow>(
  { access }: Viewer,
  { resource, rows }: Roster<Row>,
): Promise<Row[]> {
  return (await access.can("list", resource)) ? rows : [];
}

export function visiblePolicies({ fleet, access }: Viewer): Promise<PolicyRow[]> {
  return access.filter(
    fleet.policies.rows.map((detail) => omit(detail, ["groups", "rules", "violations"])),
    ({ namespace }) => [{ resource: proxyGroupPolicies, namespace }],
  );
}

/**
 * The default tailnet, every Tailnet if the caller may list them, and each that an object which they may see is on.
 * Such a Tailnet need not exist: leaving it out would leave its Services uncounted.
 */
export async function visibleTailnets(viewer: Viewer): Promise<string[]> {
  const { fleet, access } = viewer;
  const [mayList, ...users] = await Promise.all([
    access.can("list", tailnets),
    access.filter(fleet.catalog.shelves(), placesOf),
    visibleGroups(viewer).then((groups) => groups.map(({ row }) => row)),
    visibleProxies(
      viewer,
      fleet.proxies().filter(({ tailnet }) => tailnet !== defaultTailnetName),
    ),
    ...fleet.deviceSets.rosters.map((roster) => visibleDeviceSets(viewer, roster)),
  ]);
  const used = compact(users.flat().map(({ tailnet }) => tailnet));
  return union(mayList ? fleet.tailnets.names : [], [defaultTailnetName, ...used]).sort();
}

/**
 * Those of the kinds that the caller may not list in full: in the whole cluster, or else in `namespace`.
 * It goes by their role and not by what exists, so it gives nothing away.
 */
export function hiddenKinds(
  { fleet, access }: Viewer,
  kinds: readonly ListedKind[],
  namespace?: string,
): Promise<ListedKind[]> {
  async function isHidden(kind: ListedKind): Promise<boolean> {
    if (kind === "Proxy") return !(await access.can("list", statefulSets, { namespace: fleet.namespace }));
    const [place] = placesOf({ kind });
    if (!place || (await access.can("list", place.resource))) return false;
    return !namespace || !(await access.can("list", place.resource, { namespace }));
  }
  return filterAsync(kinds, isHidden);
}

/** Those about the cluster, and about these tailnets. */
export function noticesFor(fleet: Fleet, tailnetNames: (string | null)[]): Notice[] {
  return fleet.notices().filter(({ tailnet }) => tailnet === null || tailnetNames.includes(tailnet));
}
