"use client";

import type { RouterOutputs } from "@taildeck/api/router";
import { api } from "@/api/client.ts";
import { readyCount, StatusBreakdown } from "@/health/counts.tsx";
import { classColumn, healthColumns, nameColumn, tailnetColumn } from "@/objects/columns.tsx";
import { ObjectListPage } from "@/objects/list-page.tsx";
import type { Column } from "@/table/data-table.tsx";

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
