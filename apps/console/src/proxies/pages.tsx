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
import { NameLink, ReferenceLink } from "@/kinds/links.tsx";
import { referenceKey } from "@/kinds/routes.ts";
import { classColumn, nameColumn } from "@/objects/columns.tsx";
import { ObjectPage, ReplicasCard } from "@/objects/object-page.tsx";
import type { Column } from "@/table/data-table.tsx";
import { FilterChip, FilterSearch, FilterSelect, IgnoredFilters } from "@/table/filters.tsx";
import { PagedTable } from "@/table/paged-table.tsx";
import { parseAsKeyOf, useList } from "@/table/use-list.ts";
import { Copyable } from "@/ui/copy.tsx";
import { Empty } from "@/ui/empty.tsx";
import { Card, Facts, None, Page } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { plural } from "@/ui/prose.tsx";
import { DeprecationsCard } from "./deprecations-card.tsx";
import { ImageReference, OperatorVersion, versionStateLabels } from "./version.tsx";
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
  const list = useList(filterParsers, (input) => api.proxies.list.queryOptions(input));
  const isTailnetUnknown = errorCodeOf(list.query.error) === "NOT_FOUND";
  return (
    <Page
      title="Proxies"
      description="The StatefulSets that carry the traffic, and the versions that they run."
    >
      <ObserverBanner />
      <IgnoredFilters parsers={{ ...filterParsers, deprecatedPage: parseAsString }} />
      {!isTailnetUnknown && <VersionsCard tailnet={list.input.tailnet} />}

      <PagedTable
        what="proxies"
        list={list}
        columns={columns}
        idOf={({ name }) => name}
        empty={
          <Empty icon={Container} title="No proxies yet">
            The operator starts one for each ProxyGroup, and for each exposed Service that names no group.
          </Empty>
        }
      >
        <FilterSearch label="Filter proxies" {...list.bind("q")} />
        <FilterSelect label="Status" any="Any status" choices={statuses} {...list.bind("status")} />
        <FilterSelect
          label="Operator version"
          any="Any version"
          choices={versionStateLabels}
          {...list.bind("versionState")}
        />
        <FilterChip describe={() => "Rolling out"} {...list.bind("rollingOut")} />
        <FilterChip describe={(name) => `ProxyClass ${name}`} {...list.bind("proxyClass")} />
      </PagedTable>

      {!isTailnetUnknown && <DeprecationsCard tailnet={list.input.tailnet} />}
    </Page>
  );
}

export function ProxyPage() {
  return (
    <ObjectPage
      kind="Proxy"
      optionsFor={({ name }) => api.proxies.get.queryOptions({ name })}
      brakeOn={({ parent }) => parent}
    >
      {(proxy) => (
        <>
          {proxy.versionState === "absent" && (
            <Notice
              kind="info"
              title="The operator version is not recorded"
              text="This StatefulSet has no `tailscale.com/operator-last-version` annotation. Tailscale's operator does not write one; Taildeck adds it without restarting a Pod."
            />
          )}
          <ReplicasCard pods={proxy.pods} />
          <div className="grid gap-5 md:grid-cols-2">
            <Card title="Details">
              <Facts
                facts={{
                  Parent: <ReferenceLink reference={proxy.parent} />,
                  Namespace: proxy.namespace,
                  Tailnet: <NameLink kind="Tailnet" name={proxy.tailnet} />,
                  ProxyClass: <NameLink kind="ProxyClass" name={proxy.proxyClass} />,
                }}
              />
            </Card>
            <Card title="Versions">
              <Facts
                facts={{
                  "Operator version": <OperatorVersion proxy={proxy} />,
                  Image: <Copyable text={proxy.image} />,
                  "Capability version": proxy.capabilityVersion ?? <None>Not reported</None>,
                  Replicas: `${readyCount(proxy.replicas)}, ${proxy.replicas.upToDate} on the latest template`,
                }}
              />
            </Card>
          </div>
        </>
      )}
    </ObjectPage>
  );
}
