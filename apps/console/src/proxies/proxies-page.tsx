"use client";

import type { ProxyRow } from "@taildeck/observer/views";
import { Container } from "lucide-react";
import { parseAsString, parseAsStringLiteral } from "nuqs";
import { api } from "@/api/client.ts";
import { errorCodeOf } from "@/api/errors.ts";
import { readyCount } from "@/health/counts.tsx";
import { ObserverBanner } from "@/health/notices.tsx";
import { describeReason } from "@/health/reason.ts";
import { StatusBadge, statuses } from "@/health/status.tsx";
import { referenceKey } from "@/kinds/routes.ts";
import { classColumn, nameColumn } from "@/objects/columns.tsx";
import type { Column } from "@/table/data-table.tsx";
import { FilterChip, FilterSearch, FilterSelect } from "@/table/filters.tsx";
import { IgnoredFilters } from "@/table/ignored-filters.tsx";
import { PagedTable } from "@/table/paged-table.tsx";
import { parseAsKeyOf, useFilters } from "@/table/use-filters.ts";
import { useList } from "@/table/use-list.ts";
import { Empty } from "@/ui/empty.tsx";
import { None, Page } from "@/ui/layout.tsx";
import { plural } from "@/ui/prose.tsx";
import { DeprecationsCard } from "./deprecations-card.tsx";
import { ImageReference } from "./image-reference.tsx";
import { OperatorVersion, versionStateLabels } from "./version.tsx";
import { VersionsCard } from "./versions-card.tsx";

const filterParsers = {
  q: parseAsString,
  status: parseAsStringLiteral(statuses),
  versionState: parseAsKeyOf(versionStateLabels),
  tailnet: parseAsString,
  proxyClass: parseAsString,
  rollingOut: parseAsStringLiteral(["true"]),
};

const columns: Column<ProxyRow>[] = [
  nameColumn("Proxy", "", ({ parent }) => referenceKey(parent)),
  {
    header: "Status",
    className: "w-36",
    cell: ({ health }) => <StatusBadge status={health.status} />,
    subline: ({ health }) => health.status !== "Healthy" && describeReason(health.reason),
  },
  {
    header: "Replicas",
    className: "w-26 tabular-nums max-sm:hidden",
    cell: ({ replicas }) => readyCount(replicas),
    subline: ({ replicas, rollingOut, pods }) =>
      rollingOut
        ? `${replicas.upToDate}/${replicas.desired} updated`
        : plural(pods.filter(({ device }) => device).length, "device"),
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
    cell: ({ image }) => <ImageReference reference={image} />,
    subline: ({ capabilityVersion }) => `Capability ${capabilityVersion ?? "not reported"}`,
  },
];

export function ProxiesPage() {
  const { bind, input, clear } = useFilters(filterParsers);
  const list = useList((range) => api.proxies.list.queryOptions({ ...input, ...range }));
  const isTailnetUnknown = errorCodeOf(list.query.error) === "NOT_FOUND";
  return (
    <Page
      title="Proxies"
      description="The StatefulSets that carry the traffic, and the versions that they run."
    >
      <ObserverBanner />
      <IgnoredFilters parsers={{ ...filterParsers, deprecatedPage: parseAsString }} />
      {!isTailnetUnknown && <VersionsCard tailnet={input.tailnet} />}

      <PagedTable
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
        <FilterSearch label="Filter proxies" {...bind("q")} />
        <FilterSelect label="Status" any="Any status" choices={statuses} {...bind("status")} />
        <FilterSelect
          label="Operator version"
          any="Any version"
          choices={versionStateLabels}
          {...bind("versionState")}
        />
        <FilterChip describe={() => "Rolling out"} {...bind("rollingOut")} />
        <FilterChip describe={(name) => `ProxyClass ${name}`} {...bind("proxyClass")} />
      </PagedTable>

      {!isTailnetUnknown && <DeprecationsCard tailnet={input.tailnet} />}
    </Page>
  );
}
