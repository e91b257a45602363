import { bisect, compareKeys, type SortKey } from "@taildeck/reconcile/common";
import { type Status, severity } from "@taildeck/reconcile/health";
import { keyOf } from "@taildeck/reconcile/kubernetes";
import { compact, mapValues } from "es-toolkit";
import type { ServiceRow } from "../views/rows.ts";

/** The fields that many rows share. RBAC and most filters are evaluated once per bucket, instead of once per row. */
export type Bucket = Pick<ServiceRow, "kind" | "namespace" | "tailnet" | "mode" | "proxyGroup">;

/** A row with the fields that lists filter on. It is small and flat, since every request reads thousands. */
export interface CatalogItem {
  row: ServiceRow;
  bucket: Bucket;
  status: Status;
  reason: string;
  /** What a search looks through, in lower case. */
  text: string;
}

const by =
  (first: (row: ServiceRow) => SortKey[number]) =>
  ({ row }: Pick<CatalogItem, "row">): SortKey => [first(row), row.namespace, row.name, row.kind];

export const serviceOrders = {
  health: by(({ health }) => severity(health.status)),
  name: by(({ name }) => name),
  namespace: by(({ namespace }) => namespace),
  tailnet: by(({ tailnet }) => tailnet ?? ""),
  since: by(({ health }) => health.since),
};

export type ServiceOrder = keyof typeof serviceOrders;

/** The other names and addresses that identify this Service or Ingress. */
export function aliasesOf(row: ServiceRow): string[] {
  const { kind, namespace, name, hostname, proxyGroup, dnsName, addresses, clusterAddresses } = row;
  return compact([
    hostname,
    hostname && proxyGroup && `svc:${hostname}`,
    dnsName,
    kind === "Service" && `${name}.${namespace}.svc`,
    ...addresses,
    ...clusterAddresses,
  ]);
}

function itemOf(row: ServiceRow, bucket: Bucket): CatalogItem {
  const { status, reason } = row.health;
  const fields = [keyOf(row), ...aliasesOf(row), row.target, row.proxyGroup, row.proxy, reason];
  return { row, bucket, status, reason, text: fields.join(" ").toLowerCase() };
}

/** All Services and Ingresses, kept in every order as they change, so that no request has to sort. */
export class Catalog {
  readonly #orders = mapValues(serviceOrders, (sortKeyOf) => ({ sortKeyOf, items: [] as CatalogItem[] }));
  readonly #buckets = new Map<string, { bucket: Bucket; count: number }>();

  /** Returns a copy in ascending order, which later changes do not affect. */
  items(order: ServiceOrder): CatalogItem[] {
    return this.#orders[order].items.slice();
  }

  /** Returns the buckets that have at least one row. */
  buckets(): Bucket[] {
    return Array.from(this.#buckets.values(), ({ bucket }) => bucket);
  }

  /** `before` is undefined for a new row, and `after` for a deleted one. */
  replace(before: ServiceRow | undefined, after: ServiceRow | undefined): void {
    const item = after && itemOf(after, this.#count(after, 1));
    if (before) this.#count(before, -1);
    for (const { sortKeyOf, items } of Object.values(this.#orders)) {
      const indexOf = (key: SortKey) => bisect(items, (each) => compareKeys(sortKeyOf(each), key) >= 0);
      if (before) items.splice(indexOf(sortKeyOf({ row: before })), 1);
      if (item) items.splice(indexOf(sortKeyOf(item)), 0, item);
    }
  }

  /** Adds `change` to the number of rows in a bucket, and returns the bucket. */
  #count({ kind, namespace, tailnet, mode, proxyGroup }: Bucket, change: number): Bucket {
    const wanted = { kind, namespace, tailnet, mode, proxyGroup };
    const key = JSON.stringify(wanted);
    const { bucket = wanted, count = 0 } = this.#buckets.get(key) ?? {};
    if (count + change > 0) this.#buckets.set(key, { bucket, count: count + change });
    else this.#buckets.delete(key);
    return bucket;
  }
}
