"use client";

import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client.ts";
import { DetailsCard, ObjectPage } from "@/objects/object-page.tsx";
import { ReplicasCard } from "@/objects/replicas-card.tsx";
import { serviceColumns, serviceId } from "@/services/columns.tsx";
import { PagedTable } from "@/table/paged-table.tsx";
import { useList } from "@/table/use-list.ts";
import { Card, Note, Tag } from "@/ui/layout.tsx";
import { Prose } from "@/ui/prose.tsx";
import { ApiServer } from "./api-server.tsx";

export function ProxyGroupPage({ name }: { name: string }) {
  const query = useQuery(api.proxyGroups.get.queryOptions({ name }));
  return (
    <ObjectPage
      kind="ProxyGroup"
      name={name}
      query={query}
      badge={query.data && <Tag>{query.data.type}</Tag>}
    >
      {(group) => (
        <>
          {group.apiServer && <ApiServer apiServer={group.apiServer} cause={group.health.message} />}
          <ReplicasCard pods={group.proxy?.pods ?? []} />
          {!group.apiServer && <GroupServices proxyGroup={name} />}
          <DetailsCard {...group} proxy={group.proxy?.name ?? null} />
        </>
      )}
    </ObjectPage>
  );
}

function GroupServices({ proxyGroup }: { proxyGroup: string }) {
  const list = useList((range) => api.services.list.queryOptions({ proxyGroup, ...range }));
  return (
    <Card title="Services">
      <PagedTable
        what="Services"
        list={list}
        columns={serviceColumns}
        idOf={serviceId}
        empty={
          <Note>
            <Prose text={`No Service has the annotation \`tailscale.com/proxy-group: ${proxyGroup}\`.`} />
          </Note>
        }
      />
    </Card>
  );
}
