"use client";

import type { ConnectorRow } from "@taildeck/observer/views/connector";
import { api } from "@/api/client.ts";
import { readyCount } from "@/health/counts.tsx";
import { healthColumns, tailnetColumn } from "@/kinds/columns.tsx";
import { KindList } from "@/kinds/kind-list.tsx";
import { routes } from "@/routes.ts";
import { sections } from "@/shell/sections.ts";
import { type Column, NameCell } from "@/table/data-table.tsx";
import { None } from "@/ui/links.tsx";
import { roleLabels } from "./roles.ts";

function describeRoutes({ routes: all }: ConnectorRow) {
  if (all.length === 0) return <None />;
  if (all.some(({ state }) => state === "unknown")) return `${all.length}, not confirmed`;
  return `${all.filter(({ state }) => state === "approved").length}/${all.length} approved`;
}

const columns: Column<ConnectorRow>[] = [
  {
    header: "Connector",
    className: "md:w-64",
    cell: ({ name, roles, replicas }) => (
      <NameCell href={routes.connector(name)} name={name}>
        {[...roles.map((role) => roleLabels[role]), readyCount(replicas)].join(" · ")}
      </NameCell>
    ),
  },
  ...healthColumns,
  { header: "Routes", className: "w-36 max-sm:hidden", cell: describeRoutes },
  tailnetColumn,
];

export function ConnectorsPage() {
  return (
    <KindList
      section={sections.connectors}
      description="Subnet routers, exit nodes and app connectors."
      optionsFor={(input) => api.connectors.list.queryOptions(input)}
      columns={columns}
      firstStep="Apply a Connector with `spec.subnetRouter.advertiseRoutes` to offer the cluster's address ranges to the tailnet."
    />
  );
}
