"use client";

import { api } from "@/api/client.ts";
import { DetailsCard, ObjectPage } from "@/objects/object-page.tsx";
import { ReplicasCard } from "@/objects/replicas-card.tsx";
import { serviceColumns, serviceId } from "@/services/columns.tsx";
import { PagedTable } from "@/table/paged-table.tsx";
import { useList } from "@/table/use-list.ts";
import { Note } from "@/ui/empty.tsx";
import { Tag } from "@/ui/layout.tsx";
import { ApiServerCards } from "./api-server.tsx";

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
  const list = useList((range) => api.services.list.queryOptions({ proxyGroup, ...range }));
  return (
    <PagedTable
      title="Services"
      what="Services"
      list={list}
      columns={serviceColumns}
      idOf={serviceId}
      empty={<Note text={`No Service has the annotation \`tailscale.com/proxy-group: ${proxyGroup}\`.`} />}
    />
  );
}
