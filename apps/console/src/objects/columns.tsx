// The tables of several kinds share these columns.

import type { Status } from "@taildeck/reconcile/browser";
import { StatusBadge, StatusLabel } from "@/health/status.tsx";
import { Cause, type ShownHealth } from "@/health/verdict.tsx";
import { NameLink } from "@/kinds/links.tsx";
import { pageOf, type Reference } from "@/kinds/routes.ts";
import type { ShownKind } from "@/kinds/table.ts";
import { type Column, NameCell } from "@/table/data-table.tsx";

/** Makes a list's first column: a link to each object, over one line that describes it. */
export function nameColumn<Row extends Omit<Reference, "kind">>(
  kind: ShownKind,
  className: string,
  subline: (row: Row) => string,
): Column<Row> {
  const cell = (row: Row) => <NameCell href={pageOf(kind, row)} name={row.name} />;
  return { header: kind, className, cell, subline };
}

export const healthColumns: Column<{ health: ShownHealth }>[] = [
  { header: "Status", className: "w-32", cell: ({ health }) => <StatusBadge status={health.status} /> },
  { header: "Cause", className: "max-md:hidden", cell: ({ health }) => <Cause health={health} /> },
];

/** Makes the State column for parts of an object that have states of their own, such as routes. */
export function stateColumn<State extends string>(
  looks: Record<State, { status: Status; label: string }>,
): Column<{ state: State }> {
  return { header: "State", className: "w-44", cell: ({ state }) => <StatusLabel {...looks[state]} /> };
}

export const tailnetColumn: Column<{ tailnet: string }> = {
  header: "Tailnet",
  className: "w-28 max-xl:hidden",
  cell: ({ tailnet }) => <NameLink kind="Tailnet" name={tailnet} />,
};

export const classColumn: Column<{ proxyClass: string | null }> = {
  header: "ProxyClass",
  className: "w-36 max-xl:hidden",
  cell: ({ proxyClass }) => <NameLink kind="ProxyClass" name={proxyClass} />,
};
