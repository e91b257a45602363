"use client";

import type { ConnectorRow } from "@taildeck/api/shapes/connector";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Router } from "lucide-react";
import { parseAsString } from "nuqs";
import { api } from "@/api/client.ts";
import { readyCount } from "@/health/counts.tsx";
import { FleetBanner } from "@/health/fleet-banner.tsx";
import { StatusBadge } from "@/health/status.tsx";
import { Cause } from "@/health/verdict.tsx";
import { routes } from "@/routes.ts";
import { type Column, NameCell } from "@/table/data-table.tsx";
import { PagedTable, usePaging } from "@/table/paged-table.tsx";
import { useFilters } from "@/table/use-filters.ts";
import { cn } from "@/ui/cn.ts";
import { Empty } from "@/ui/empty.tsx";
import { Page, panel } from "@/ui/layout.tsx";
import { NameLink, None } from "@/ui/links.tsx";
import { Prose } from "@/ui/prose.tsx";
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
  { header: "Status", className: "w-32", cell: ({ health }) => <StatusBadge status={health.status} /> },
  { header: "Cause", className: "max-md:hidden", cell: ({ health }) => <Cause health={health} /> },
  { header: "Routes", className: "w-36 max-sm:hidden", cell: describeRoutes },
  {
    header: "Tailnet",
    className: "w-28 max-xl:hidden",
    cell: ({ tailnet }) => <NameLink to="tailnet" name={tailnet} />,
  },
];

export function ConnectorsPage() {
  const { input, clear } = useFilters({ tailnet: parseAsString });
  const paging = usePaging();
  const query = useQuery(
    api.connectors.list.queryOptions({ ...input, ...paging.input }, { placeholderData: keepPreviousData }),
  );
  return (
    <Page title="Connectors" description="Subnet routers, exit nodes and app connectors.">
      <FleetBanner />
      <div className={cn(panel, "overflow-clip")}>
        <PagedTable
          what="Connectors"
          query={query}
          paging={paging}
          columns={columns}
          idOf={({ uid }) => uid}
          onClearFilters={clear}
          empty={
            <Empty icon={Router} title="No Connectors yet">
              <Prose text="Apply a Connector with `spec.subnetRouter.advertiseRoutes` to offer the cluster's address ranges to the tailnet." />
            </Empty>
          }
        />
      </div>
    </Page>
  );
}
