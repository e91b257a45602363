// The part of the cluster that one caller may see. Counts are made from these, so that they reveal no more than the lists.

import type { Bucket, CatalogItem, GroupEntry, KindRows, Observer, ServiceOrder } from "@taildeck/observer";
import {
  defaultTailnetName,
  type ListedKind,
  type ProxyRow,
  type ServiceRow,
} from "@taildeck/observer/views";
import { proxyGroups, tailnets } from "@taildeck/reconcile/crds";
import { type ObjectName, statefulSets } from "@taildeck/reconcile/kubernetes";
import { compact, filterAsync, union } from "es-toolkit";
import type { Access, ListedObject } from "../access/access.ts";

/** The cluster, and the rights of whoever is looking at it. */
export interface Viewer {
  observer: Observer;
  access: Access;
}

/** Returns every bucket that the caller may see, and the items in those of them that pass `isWanted`. */
export async function visibleItems(
  { observer: { catalog }, access }: Viewer,
  order: ServiceOrder,
  isWanted = (_: Bucket) => true,
): Promise<{ items: CatalogItem[]; buckets: Bucket[] }> {
  const [items, all] = [catalog.items(order), catalog.buckets()];
  const buckets = await access.filter(all);
  const picked = new Set(buckets.filter(isWanted));
  return {
    items: picked.size === all.length ? items : items.filter(({ bucket }) => picked.has(bucket)),
    buckets,
  };
}

export async function visibleServices(viewer: Viewer): Promise<ServiceRow[]> {
  return (await visibleItems(viewer, "namespace")).items.map(({ row }) => row);
}

/** Whoever may list the StatefulSets in the operator's namespace sees every proxy. */
function seesAllProxies({ observer: { namespace }, access }: Viewer): Promise<boolean> {
  return access.can("list", statefulSets, { namespace });
}

/** Keeps the proxies that the caller may see: all of them, or else those whose parent they may list. */
export async function filterProxies<Proxy extends { parent: ListedObject }>(
  viewer: Viewer,
  proxies: Proxy[],
): Promise<Proxy[]> {
  if (proxies.length === 0 || (await seesAllProxies(viewer))) return proxies;
  return viewer.access.filterBy(proxies, ({ parent }) => parent);
}

export function visibleProxies(viewer: Viewer): Promise<ProxyRow[]> {
  return filterProxies(viewer, viewer.observer.proxies());
}

export async function visibleGroups({ observer, access }: Viewer): Promise<GroupEntry["row"][]> {
  return (await access.can("list", proxyGroups)) ? observer.groups().map(({ row }) => row) : [];
}

export function visibleRows<Row extends ObjectName>(
  { access }: Viewer,
  { kind, rows }: Pick<KindRows<Row>, "kind" | "rows">,
): Promise<Row[]> {
  return access.filterBy(rows, ({ namespace }) => ({ kind: kind.name, namespace }));
}

/**
 * The default tailnet, every Tailnet if the caller may list them, and each that an object which they may see is on.
 * Such a Tailnet need not exist: leaving it out would leave its Services uncounted.
 */
export async function visibleTailnets(viewer: Viewer): Promise<string[]> {
  const { observer, access } = viewer;
  const [mayList, ...users] = await Promise.all([
    access.can("list", tailnets),
    access.filter(observer.catalog.buckets()),
    visibleGroups(viewer),
    filterProxies(
      viewer,
      observer.proxies().filter(({ tailnet }) => tailnet !== defaultTailnetName),
    ),
    ...observer.deviceSets.map((kindRows) => visibleRows(viewer, kindRows)),
  ]);
  const used = compact(users.flat().map(({ tailnet }) => tailnet));
  return union(mayList ? observer.tailnets.names : [], [defaultTailnetName, ...used]).sort();
}

/**
 * Returns the kinds that the caller may list neither in the whole cluster nor in `namespace`.
 * It depends only on their role and not on what exists, so it reveals nothing about hidden objects.
 */
export function hiddenKinds(
  viewer: Viewer,
  kinds: readonly ListedKind[],
  namespace?: string,
): Promise<ListedKind[]> {
  const isShown = (kind: ListedKind) =>
    kind === "Proxy" ? seesAllProxies(viewer) : viewer.access.canList({ kind, namespace });
  return filterAsync(kinds, async (kind) => !(await isShown(kind)));
}
