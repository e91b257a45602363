"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api } from "@/api/client.ts";
import { Loaded } from "@/api/loaded.tsx";
import { BrakeNotice } from "@/brakes/brake-notice.tsx";
import { readyCount } from "@/health/counts.tsx";
import { Verdict } from "@/health/verdict.tsx";
import { ReplicasCard } from "@/proxies/replicas-card.tsx";
import { serviceColumns, serviceId } from "@/services/columns.tsx";
import { PagedTable, usePaging } from "@/table/paged-table.tsx";
import { Card, Facts, Note, Page, Tag, TagList } from "@/ui/layout.tsx";
import { NameLink } from "@/ui/links.tsx";
import { Prose } from "@/ui/prose.tsx";
import { Ago } from "@/ui/time.tsx";

export function ProxyGroupPage({ name }: { name: string }) {
  const query = useQuery(api.proxyGroups.get.queryOptions({ name }));
  return (
    <Page
      title={name}
      parent={{ label: "ProxyGroups", href: "/proxy-groups" }}
      badge={query.data && <Tag>{query.data.type}</Tag>}
    >
      <Loaded query={query} what="this ProxyGroup">
        {(group) => (
          <>
            <Verdict health={group.health} />
            <BrakeNotice kind="ProxyGroup" name={name} />
            <ReplicasCard pods={group.proxy?.pods ?? []} />
            <GroupServices proxyGroup={name} />
            <Card title="Details">
              <Facts
                facts={{
                  Replicas: readyCount(group.replicas),
                  Tailnet: <NameLink to="tailnet" name={group.tailnet} />,
                  ProxyClass: <NameLink to="proxyClass" name={group.proxyClass} />,
                  Proxy: <NameLink to="proxy" name={group.proxy?.name ?? null} />,
                  Tags: group.tags.length > 0 && <TagList texts={group.tags} />,
                  Created: <Ago at={group.createdAt} />,
                }}
              />
            </Card>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function GroupServices({ proxyGroup }: { proxyGroup: string }) {
  const paging = usePaging();
  const query = useQuery(
    api.services.list.queryOptions({ proxyGroup, ...paging.input }, { placeholderData: keepPreviousData }),
  );
  return (
    <Card title="Services">
      <PagedTable
        what="Services"
        query={query}
        paging={paging}
        columns={serviceColumns}
        idOf={serviceId}
        empty={
          <Note>
            <Prose
              text={`No Service that you may see has the annotation \`tailscale.com/proxy-group: ${proxyGroup}\`.`}
            />
          </Note>
        }
      />
    </Card>
  );
}
