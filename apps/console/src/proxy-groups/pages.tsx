"use client";

import type { RouterOutputs } from "@taildeck/api/router";
import { api } from "@/api/client.ts";
import { readyCount, StatusBreakdown } from "@/health/counts.tsx";
import { classColumn, healthColumns, nameColumn, tailnetColumn } from "@/objects/columns.tsx";
import { ObjectListPage } from "@/objects/list-page.tsx";
import { DetailsCard, ObjectPage, ReplicasCard } from "@/objects/object-page.tsx";
import { serviceColumns } from "@/services/columns.tsx";
import type { Column } from "@/table/data-table.tsx";
import { PagedTable } from "@/table/paged-table.tsx";
import { useList } from "@/table/use-list.ts";
import { Tag } from "@/ui/layout.tsx";
import { ApiServerCards } from "./api-server.tsx";

const columns: Column<RouterOutputs["proxyGroups"]["get"]>[] = [
  nameColumn("ProxyGroup", "md:w-48", ({ type, replicas }) => `${type} · ${readyCount(replicas)}`),
  ...healthColumns,
  tailnetColumn,
  classColumn,
  {
    header: "Services",
    className: "w-1/4 max-sm:hidden",
    cell: ({ name, services, hidden, apiServer }) =>
      apiServer ? (
        <span className="text-muted">The Kubernetes API</span>
      ) : (
        <StatusBreakdown counts={services} filter={{ proxyGroup: name }} hidden={hidden} />
      ),
  },
];

export function ProxyGroupsPage() {
  return (
    <ObjectListPage
      kind="ProxyGroup"
      description="Replicated proxies that many Services share, or that serve the Kubernetes API."
      optionsFor={(input) => api.proxyGroups.list.queryOptions(input)}
      columns={columns}
      firstStep="Apply a ProxyGroup with `spec.type: ingress`, then name it in a Service's `tailscale.com/proxy-group` annotation."
    />
  );
}

export function ProxyGroupPage() {
  return (
    <ObjectPage
      kind="ProxyGroup"
      optionsFor={({ name }) => api.proxyGroups.get.queryOptions({ name })}
      badge={({ type }) => <Tag>{type}</Tag>}
    >
      {(group) => (
        <>
          {group.apiServer && <ApiServerCards apiServer={group.apiServer} cause={group.health.message} />}
          <ReplicasCard pods={group.proxy?.pods ?? []} />
          {!group.apiServer && <GroupServices proxyGroup={group.name} />}
          <DetailsCard {...group} proxy={group.proxy?.name ?? null} />
        </>
      )}
    </ObjectPage>
  );
}

function GroupServices({ proxyGroup }: { proxyGroup: string }) {
  const list = useList({}, (range) => api.services.list.queryOptions({ proxyGroup, ...range }));
  return (
    <PagedTable
      title="Services"
      what="Services"
      list={list}
      columns={serviceColumns}
      idOf={({ uid }) => uid}
      empty={`No Service has the annotation \`tailscale.com/proxy-group: ${proxyGroup}\`.`}
    />
  );
}
