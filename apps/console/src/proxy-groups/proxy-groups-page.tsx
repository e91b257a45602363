"use client";

import type { ProxyGroupRow } from "@taildeck/api/fleet/views";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Boxes } from "lucide-react";
import { parseAsString } from "nuqs";
import { api } from "@/api/client.ts";
import { Breakdown, readyCount } from "@/health/counts.tsx";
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
import { NameLink } from "@/ui/links.tsx";
import { Prose } from "@/ui/prose.tsx";

const columns: Column<ProxyGroupRow>[] = [
  {
    header: "ProxyGroup",
    className: "md:w-44",
    cell: ({ name, type, replicas }) => (
      <NameCell href={routes.proxyGroup(name)} name={name}>
        {type} · {readyCount(replicas)}
      </NameCell>
    ),
  },
  { header: "Status", className: "w-32", cell: ({ health }) => <StatusBadge status={health.status} /> },
  { header: "Cause", className: "max-md:hidden", cell: ({ health }) => <Cause health={health} /> },
  {
    header: "Tailnet",
    className: "w-28 max-xl:hidden",
    cell: ({ tailnet }) => <NameLink to="tailnet" name={tailnet} />,
  },
  {
    header: "ProxyClass",
    className: "w-36 max-xl:hidden",
    cell: ({ proxyClass }) => <NameLink to="proxyClass" name={proxyClass} />,
  },
  {
    header: "Services",
    className: "w-1/4 max-sm:hidden",
    cell: ({ name, services }) => <Breakdown counts={services} filter={{ proxyGroup: name }} />,
  },
];

export function ProxyGroupsPage() {
  const { input, clear } = useFilters({ tailnet: parseAsString });
  const paging = usePaging();
  const query = useQuery(
    api.proxyGroups.list.queryOptions({ ...input, ...paging.input }, { placeholderData: keepPreviousData }),
  );
  return (
    <Page title="ProxyGroups" description="Replicated proxies that many Services share.">
      <FleetBanner />
      <div className={cn(panel, "overflow-clip")}>
        <PagedTable
          what="ProxyGroups"
          query={query}
          paging={paging}
          columns={columns}
          idOf={({ name }) => name}
          onClearFilters={clear}
          empty={
            <Empty icon={Boxes} title="No ProxyGroups yet">
              <Prose text="Apply a ProxyGroup with `spec.type: ingress`, then name it in a Service's `tailscale.com/proxy-group` annotation." />
            </Empty>
          }
        />
      </div>
    </Page>
  );
}
