// The part of the cluster that one caller may see. Counts are made from these, so that they tell no more than the lists.

import type { Bucket, CatalogItem, ServiceOrder } from "@taildeck/observer/diagnosis/catalog";
import type { GroupEntry } from "@taildeck/observer/kinds/groups";
import type { KindRows } from "@taildeck/observer/kinds/kind-rows";
import type { Observer } from "@taildeck/observer/observer";
import type { ListedKind } from "@taildeck/observer/views/common";
import type { DeviceSetRow } from "@taildeck/observer/views/device-set";
import type { PolicyRow } from "@taildeck/observer/views/policy";
import { defaultTailnetName, type ProxyRow, type ServiceRow } from "@taildeck/observer/views/rows";
import { proxyGroups } from "@taildeck/reconcile/crds/proxy-group";
import { proxyGroupPolicies } from "@taildeck/reconcile/crds/proxy-group-policy";
import { tailnets } from "@taildeck/reconcile/crds/tailnet";
import { statefulSets } from "@taildeck/reconcile/kubernetes/resources";
import { compact, filterAsync, omit, union } from "es-toolkit";
import type { Access } from "../access/access.ts";
import { scopesOf, scopesOfProxy } from "../access/scopes.ts";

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
  const buckets = await access.filter(all, scopesOf);
  const picked = new Set(buckets.filter(isWanted));
  return {
    items: picked.size === all.length ? items : items.filter(({ bucket }) => picked.has(bucket)),
    buckets,
  };
}

export async function visibleServices(viewer: Viewer): Promise<ServiceRow[]> {
  return (await visibleItems(viewer, "namespace")).items.map(({ row }) => row);
}

export function visibleProxies(
  { observer, access }: Viewer,
  among = observer.proxies(),
): Promise<ProxyRow[]> {
  return access.filter(among, ({ parent: { kind, namespace } }) =>
    scopesOfProxy({ kind, namespace: namespace ?? undefined }, observer.namespace),
  );
}

export async function visibleGroups({ observer, access }: Viewer): Promise<GroupEntry[]> {
  return (await access.can("list", proxyGroups)) ? observer.groups() : [];
}

export async function visibleDeviceSets<Row extends DeviceSetRow>(
  { access }: Viewer,
  { resource, rows }: KindRows<Row>,
): Promise<Row[]> {
  return (await access.can("list", resource)) ? rows : [];
}

export function visiblePolicies({ observer, access }: Viewer): Promise<PolicyRow[]> {
  return access.filter(
    observer.policies.rows.map((detail) => omit(detail, ["groups", "rules", "violations"])),
    ({ namespace }) => [{ resource: proxyGroupPolicies, namespace }],
  );
}

/**
 * The default tailnet, every Tailnet if the caller may list them, and each that an object which they may see is on.
 * Such a Tailnet need not exist: leaving it out would leave its Services uncounted.
 */
export async function visibleTailnets(viewer: Viewer): Promise<string[]> {
  const { observer, access } = viewer;
  const [mayList, ...users] = await Promise.all([
    access.can("list", tailnets),
    access.filter(observer.catalog.buckets(), scopesOf),
    visibleGroups(viewer).then((groups) => groups.map(({ row }) => row)),
    visibleProxies(
      viewer,
      observer.proxies().filter(({ tailnet }) => tailnet !== defaultTailnetName),
    ),
    ...observer.deviceSets.kinds.map((kindRows) => visibleDeviceSets(viewer, kindRows)),
  ]);
  const used = compact(users.flat().map(({ tailnet }) => tailnet));
  return union(mayList ? observer.tailnets.names : [], [defaultTailnetName, ...used]).sort();
}

/**
 * Returns the kinds that the caller may list neither in the whole cluster nor in `namespace`.
 * It goes by their role and not by what exists, so it gives nothing away.
 */
export function hiddenKinds(
  { observer, access }: Viewer,
  kinds: readonly ListedKind[],
  namespace?: string,
): Promise<ListedKind[]> {
  async function isHidden(kind: ListedKind): Promise<boolean> {
    if (kind === "Proxy") return !(await access.can("list", statefulSets, { namespace: observer.namespace }));
    const [scope] = scopesOf({ kind });
    if (!scope || (await access.can("list", scope.resource))) return false;
    return !namespace || !(await access.can("list", scope.resource, { namespace }));
  }
  return filterAsync(kinds, isHidden);
}
