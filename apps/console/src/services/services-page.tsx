"use client";

import { parseAsInteger, parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import { api } from "@/api/client.ts";
import { StatusFilter } from "@/health/counts.tsx";
import { ObserverBanner } from "@/health/notices.tsx";
import { describeReason } from "@/health/reason.ts";
import { statuses } from "@/health/status.tsx";
import { serviceKinds } from "@/kinds/table.ts";
import { FilterChip, FilterSearch, FilterSelect, IgnoredFilters } from "@/table/filters.tsx";
import { PagedTable } from "@/table/paged-table.tsx";
import { parseAsKeyOf, useList } from "@/table/use-list.ts";
import { Page } from "@/ui/layout.tsx";
import { modeLabels, serviceColumns } from "./columns.tsx";
import { NoServices } from "./no-services.tsx";

const filterParsers = {
  q: parseAsString,
  status: parseAsStringLiteral(statuses),
  kind: parseAsStringLiteral(serviceKinds),
  tailnet: parseAsString,
  namespace: parseAsString,
  mode: parseAsKeyOf(modeLabels),
  reason: parseAsString,
  proxyGroup: parseAsString,
};

const sortParser = parseAsStringLiteral(["health", "namespace", "tailnet", "since"]).withDefault("health");
const orderParsers = {
  sort: sortParser,
  order: parseAsStringLiteral(["asc", "desc"]).withDefault("asc"),
  page: parseAsInteger,
};

export function ServicesPage() {
  const [{ sort, order }, setOrder] = useQueryStates(orderParsers);
  // The column "For" shows an age, which falls as the time in `since` rises.
  const isDescending = (order === "desc") !== (sort === "since");
  const list = useList(filterParsers, (input) =>
    api.services.list.queryOptions({ ...input, sort, order: isDescending ? "desc" : "asc" }),
  );

  return (
    <Page
      title="Services"
      description="Everything that this cluster puts on a tailnet, or reaches through one."
    >
      <ObserverBanner />
      <IgnoredFilters parsers={{ ...filterParsers, ...orderParsers }} />
      {list.query.data && <StatusFilter counts={list.query.data.counts} {...list.bind("status")} />}

      <PagedTable
        what="Services"
        list={list}
        columns={serviceColumns}
        idOf={({ uid }) => uid}
        sorting={{
          id: sort,
          desc: order === "desc",
          onChange: (id, desc) =>
            setOrder({ sort: sortParser.parse(id), order: desc ? "desc" : "asc", page: null }),
        }}
        empty={<NoServices />}
      >
        <FilterSearch label="Filter by name or address" {...list.bind("q")} />
        <FilterSelect
          label="Namespace"
          any="All namespaces"
          choices={list.query.data?.namespaces ?? []}
          {...list.bind("namespace")}
        />
        <FilterSelect label="Type" any="All types" choices={modeLabels} {...list.bind("mode")} />
        <FilterChip describe={(kind) => `Kind ${kind}`} {...list.bind("kind")} />
        <FilterChip describe={describeReason} {...list.bind("reason")} />
        <FilterChip describe={(name) => `ProxyGroup ${name}`} {...list.bind("proxyGroup")} />
      </PagedTable>
    </Page>
  );
}
