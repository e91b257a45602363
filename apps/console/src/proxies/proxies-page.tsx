"use client";

import type { ProxyRow } from "@taildeck/observer/views/rows";
import { Container } from "lucide-react";
import { parseAsString, parseAsStringLiteral } from "nuqs";
import { api } from "@/api/client.ts";
import { codeOf } from "@/api/errors.ts";
import { readyCount } from "@/health/counts.tsx";
import { FleetBanner } from "@/health/fleet-banner.tsx";
import { describeReason } from "@/health/reason.ts";
import { StatusBadge, statuses } from "@/health/status.tsx";
import { classColumn } from "@/kinds/columns.tsx";
import { qualifiedName, routes } from "@/routes.ts";
import { type Column, NameCell, Subline } from "@/table/data-table.tsx";
import { FilterChip, FilterSelect } from "@/table/filters.tsx";
import { IgnoredFilters } from "@/table/ignored-filters.tsx";
import { TablePanel } from "@/table/paged-table.tsx";
import { useFilters } from "@/table/use-filters.ts";
import { useList } from "@/table/use-list.ts";
import { Empty } from "@/ui/empty.tsx";
import { SearchInput } from "@/ui/inputs.tsx";
import { Page } from "@/ui/layout.tsx";
import { None } from "@/ui/links.tsx";
import { plural } from "@/ui/prose.tsx";
import { DeprecationsCard } from "./deprecations-card.tsx";
import { ImageReference } from "./image-reference.tsx";
import { OperatorVersion, versionStateLabels } from "./version.tsx";
import { VersionsCard } from "./versions-card.tsx";

const versionStates = Object.keys(versionStateLabels) as ProxyRow["versionState"][];

const filterParsers = {
  q: parseAsString,
  status: parseAsStringLiteral(statuses),
  versionState: parseAsStringLiteral(versionStates),
  tailnet: parseAsString,
  proxyClass: parseAsString,
  rollingOut: parseAsStringLiteral(["true"]),
};

const columns: Column<ProxyRow>[] = [
  {
    header: "Proxy",
    cell: ({ name, parent }) => (
      <NameCell href={routes.proxy(name)} name={name}>
        {parent.kind} {qualifiedName(parent)}
      </NameCell>
    ),
  },
  {
    header: "Status",
    className: "w-36",
    cell: ({ health }) => (
      <>
        <StatusBadge status={health.status} />
        <Subline>{health.status !== "Healthy" && describeReason(health.reason)}</Subline>
      </>
    ),
  },
  {
    header: "Replicas",
    className: "w-26 tabular-nums max-sm:hidden",
    cell: ({ replicas, rollingOut, pods }) => (
      <>
        {readyCount(replicas)}
        <Subline>
          {rollingOut
            ? `${replicas.upToDate}/${replicas.desired} updated`
            : plural(pods.filter(({ device }) => device).length, "device")}
        </Subline>
      </>
    ),
  },
  { header: "Tailnet", className: "w-24 max-xl:hidden", cell: ({ tailnet }) => tailnet ?? <None /> },
  { ...classColumn, className: "w-28 max-xl:hidden" },
  {
    header: "Operator version",
    className: "w-32 max-md:hidden",
    cell: (proxy) => <OperatorVersion proxy={proxy} />,
  },
  {
    header: "Image",
    className: "w-44 max-md:hidden",
    cell: ({ image, capabilityVersion }) => (
      <>
        <ImageReference reference={image} />
        <Subline>Capability {capabilityVersion ?? "not reported"}</Subline>
      </>
    ),
  },
];

export function ProxiesPage() {
  const { filters, set, input, clear } = useFilters(filterParsers);
  const list = useList((range) => api.proxies.list.queryOptions({ ...input, ...range }));
  const isTailnetUnknown = codeOf(list.query.error) === "NOT_FOUND";
  return (
    <Page
      title="Proxies"
      description="The StatefulSets that carry the traffic, and the versions that they run."
    >
      <FleetBanner />
      <IgnoredFilters parsers={{ ...filterParsers, deprecatedPage: parseAsString }} />
      {!isTailnetUnknown && <VersionsCard tailnet={input.tailnet} />}

      <TablePanel
        what="proxies"
        list={list}
        columns={columns}
        idOf={({ name }) => name}
        onClearFilters={clear}
        empty={
          <Empty icon={Container} title="No proxies yet">
            The operator starts one for each ProxyGroup, and for each exposed Service that names no group.
          </Empty>
        }
      >
        <SearchInput label="Filter proxies" value={filters.q ?? ""} onChange={(q) => set({ q: q || null })} />
        <FilterSelect
          label="Status"
          any="Any status"
          value={filters.status}
          choices={statuses}
          onChange={(status) => set({ status })}
        />
        <FilterSelect
          label="Operator version"
          any="Any version"
          value={filters.versionState}
          choices={versionStates}
          describe={(state) => versionStateLabels[state]}
          onChange={(versionState) => set({ versionState })}
        />
        {filters.rollingOut && <FilterChip label="Rolling out" onClear={() => set({ rollingOut: null })} />}
        {filters.proxyClass && (
          <FilterChip label={`ProxyClass ${filters.proxyClass}`} onClear={() => set({ proxyClass: null })} />
        )}
      </TablePanel>

      {!isTailnetUnknown && <DeprecationsCard tailnet={input.tailnet} />}
    </Page>
  );
}
