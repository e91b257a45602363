// The part of the fleet that one caller may see. Counts are made from these, so that they tell no more than the lists.

import { proxyGroups } from "@taildeck/reconcile/schemas/proxy-group";
import { proxyGroupPolicies } from "@taildeck/reconcile/schemas/proxy-group-policy";
import { tailnets } from "@taildeck/reconcile/schemas/tailnet";
import { omit } from "es-toolkit";
import type { Access } from "../access/access.ts";
import { placesOf, placesOfProxy } from "../access/places.ts";
import type { DeviceSetRow } from "../shapes/device-set.ts";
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

export function visibleProxies({ fleet, access }: Viewer): Promise<ProxyRow[]> {
  return access.filter(fleet.proxies(), ({ parent: { kind, namespace } }) =>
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

/** Without the right to list Tailnets: the default one, and those that the caller's own Services are on. */
export async function visibleTailnets({ fleet, access }: Viewer, services: ServiceRow[]): Promise<string[]> {
  const { names } = fleet.tailnets;
  if (await access.can("list", tailnets)) return names;
  const used = new Set(services.map(({ tailnet }) => tailnet)).add(defaultTailnetName);
  return names.filter((name) => used.has(name));
}

/** Those about the cluster, and about these tailnets. */
export function noticesFor(fleet: Fleet, tailnetNames: (string | null)[]): Notice[] {
  return fleet.notices().filter(({ tailnet }) => tailnet === null || tailnetNames.includes(tailnet));
}
