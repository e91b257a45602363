"use client";

import type { ConnectorRoute } from "@taildeck/reconcile/health/health";
import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client.ts";
import { stateColumn } from "@/kinds/columns.tsx";
import { DetailsCard, KindPage } from "@/kinds/kind-page.tsx";
import { ReplicasCard } from "@/proxies/replicas-card.tsx";
import { sections } from "@/shell/sections.ts";
import { type Column, TableCard } from "@/table/data-table.tsx";
import { Copyable } from "@/ui/copy.tsx";
import { TagList } from "@/ui/layout.tsx";
import { plural } from "@/ui/prose.tsx";
import { roleLabels } from "./roles.ts";

const columns: Column<ConnectorRoute>[] = [
  { header: "Route", cell: ({ cidr }) => <Copyable text={cidr} /> },
  stateColumn({
    approved: { status: "Healthy", label: "Approved" },
    "awaiting-approval": { status: "Degraded", label: "Awaits approval" },
    "not-advertised": { status: "Progressing", label: "Not advertised" },
    unknown: { status: "Unknown", label: "Unknown" },
  }),
  {
    header: "Carried by",
    className: "w-36 max-sm:hidden",
    cell: ({ state, carriers }) => state !== "unknown" && plural(carriers, "replica"),
  },
];

export function ConnectorPage({ name }: { name: string }) {
  const query = useQuery(api.connectors.get.queryOptions({ name }));
  return (
    <KindPage
      section={sections.connectors}
      kind="Connector"
      name={name}
      query={query}
      badge={query.data && <TagList texts={query.data.roles.map((role) => roleLabels[role])} />}
    >
      {(connector) => (
        <>
          <TableCard
            title="Routes"
            columns={columns}
            items={connector.routes}
            idOf={({ cidr }) => cidr}
            empty="Its spec gives it no routes to advertise."
          />
          <ReplicasCard pods={connector.pods} />
          <DetailsCard {...connector} />
        </>
      )}
    </KindPage>
  );
}
