// Columns that the tables of several kinds share.

import type { Health, Status } from "@taildeck/reconcile/health/health";
import { StatusBadge, StatusLabel } from "@/health/status.tsx";
import { Cause } from "@/health/verdict.tsx";
import type { Column } from "@/table/data-table.tsx";
import { NameLink } from "@/ui/links.tsx";

export const healthColumns: Column<{ health: Omit<Health, "since"> }>[] = [
  { header: "Status", className: "w-32", cell: ({ health }) => <StatusBadge status={health.status} /> },
  { header: "Cause", className: "max-md:hidden", cell: ({ health }) => <Cause health={health} /> },
];

/** For a part of an object, such as a route, that has states of its own. */
export function stateColumn<State extends string>(
  looks: Record<State, { status: Status; label: string }>,
): Column<{ state: State }> {
  return { header: "State", className: "w-44", cell: ({ state }) => <StatusLabel {...looks[state]} /> };
}

export const tailnetColumn: Column<{ tailnet: string }> = {
  header: "Tailnet",
  className: "w-28 max-xl:hidden",
  cell: ({ tailnet }) => <NameLink to="tailnet" name={tailnet} />,
};

export const classColumn: Column<{ proxyClass: string | null }> = {
  header: "ProxyClass",
  className: "w-36 max-xl:hidden",
  cell: ({ proxyClass }) => <NameLink to="proxyClass" name={proxyClass} />,
};
