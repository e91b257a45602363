"use client";

import type { RouterOutputs } from "@taildeck/api/router";
import { api } from "@/api/client.ts";
import { Breakdown, readyCount } from "@/health/counts.tsx";
import { classColumn, healthColumns, tailnetColumn } from "@/kinds/columns.tsx";
import { KindList } from "@/kinds/kind-list.tsx";
import { routes } from "@/routes.ts";
import { sections } from "@/shell/sections.ts";
import { type Column, NameCell } from "@/table/data-table.tsx";

const columns: Column<RouterOutputs["proxyGroups"]["get"]>[] = [
  {
    header: "ProxyGroup",
    className: "md:w-48",
    cell: ({ name, type, replicas }) => (
      <NameCell href={routes.proxyGroup(name)} name={name}>
        {type} · {readyCount(replicas)}
      </NameCell>
    ),
  },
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
        <Breakdown counts={services} filter={{ proxyGroup: name }} hidden={hidden} />
      ),
  },
];

export function ProxyGroupsPage() {
  return (
    <KindList
      section={sections.proxyGroups}
      description="Replicated proxies that many Services share, or that serve the Kubernetes API."
      optionsFor={(input) => api.proxyGroups.list.queryOptions(input)}
      columns={columns}
      firstStep="Apply a ProxyGroup with `spec.type: ingress`, then name it in a Service's `tailscale.com/proxy-group` annotation."
    />
  );
}
