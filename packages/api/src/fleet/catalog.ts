import { type Status, severity } from "@taildeck/reconcile/health/health";
import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import { compact, mapValues } from "es-toolkit";
import { bisect, compareKeys, type SortKey } from "../sorting.ts";
import type { ServiceRow } from "./views.ts";

/** What many rows have in common. RBAC and most filters are asked once for each shelf, instead of for each row. */
export type Shelf = Pick<ServiceRow, "kind" | "namespace" | "tailnet" | "mode" | "proxyGroup">;

/** What a list looks at to pick a row. It is small and flat, since every request reads thousands. */
export interface Card {
  row: ServiceRow;
  shelf: Shelf;
  status: Status;
  reason: string;
  /** What a search looks through, in lower case. */
  text: string;
}

const by =
  (first: (row: ServiceRow) => SortKey[number]) =>
  ({ row }: Pick<Card, "row">): SortKey => [first(row), row.namespace, row.name, row.kind];

export const serviceOrders = {
  health: by(({ health }) => severity(health.status)),
  name: by(({ name }) => name),
  namespace: by(({ namespace }) => namespace),
  tailnet: by(({ tailnet }) => tailnet ?? ""),
  since: by(({ health }) => health.since),
};

export type ServiceOrder = keyof typeof serviceOrders;

/** Everything that leads to this Service or Ingress and no other, apart from its name. */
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

function cardOf(row: ServiceRow, shelf: Shelf): Card {
  const { status, reason } = row.health;
  const fields = [keyOf(row), ...aliasesOf(row), row.target, row.proxyGroup, row.proxy, reason];
  return { row, shelf, status, reason, text: fields.join(" ").toLowerCase() };
}

/** All Services and Ingresses, kept in every order as they change, so that no request has to sort. */
export class Catalog {
  readonly #orders = mapValues(serviceOrders, (sortKeyOf) => ({ sortKeyOf, cards: [] as Card[] }));
  readonly #shelves = new Map<string, { shelf: Shelf; count: number }>();

  /** Ascending. Later changes leave the list as it is. */
  cards(order: ServiceOrder): Card[] {
    return this.#orders[order].cards.slice();
  }

  /** Those that hold a row. */
  shelves(): Shelf[] {
    return Array.from(this.#shelves.values(), ({ shelf }) => shelf);
  }

  /** `before` is absent for a new row, `after` for one that goes. */
  replace(before: ServiceRow | undefined, after: ServiceRow | undefined): void {
    const card = after && cardOf(after, this.#count(after, 1));
    if (before) this.#count(before, -1);
    for (const { sortKeyOf, cards } of Object.values(this.#orders)) {
      const indexOf = (key: SortKey) => bisect(cards, (each) => compareKeys(sortKeyOf(each), key) >= 0);
      if (before) cards.splice(indexOf(sortKeyOf({ row: before })), 1);
      if (card) cards.splice(indexOf(sortKeyOf(card)), 0, card);
    }
  }

  /** Counts a row onto its shelf or off it, and returns the shelf. */
  #count({ kind, namespace, tailnet, mode, proxyGroup }: Shelf, change: number): Shelf {
    const wanted = { kind, namespace, tailnet, mode, proxyGroup };
    const key = JSON.stringify(wanted);
    const { shelf = wanted, count = 0 } = this.#shelves.get(key) ?? {};
    if (count + change > 0) this.#shelves.set(key, { shelf, count: count + change });
    else this.#shelves.delete(key);
    return shelf;
  }
}
