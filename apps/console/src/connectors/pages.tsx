"use client";

import type { ConnectorRow } from "@taildeck/observer/views";
import type { ConnectorRoute } from "@taildeck/reconcile/browser";
import { api } from "@/api/client.ts";
import { readyCount } from "@/health/counts.tsx";
import { healthColumns, nameColumn, stateColumn, tailnetColumn } from "@/objects/columns.tsx";
import { ObjectListPage } from "@/objects/list-page.tsx";
import { DetailsCard, ObjectPage, ReplicasCard } from "@/objects/object-page.tsx";
import { type Column, TableCard } from "@/table/data-table.tsx";
import { Copyable } from "@/ui/copy.tsx";
import { None, TagList } from "@/ui/layout.tsx";
import { plural } from "@/ui/prose.tsx";

const roleLabels: Record<ConnectorRow["roles"][number], string> = {
  "subnet-router": "Subnet router",
  "exit-node": "Exit node",
  "app-connector": "App connector",
};

function describeRoutes({ routes }: ConnectorRow) {
  if (routes.length === 0) return <None />;
  if (routes.some(({ state }) => state === "unknown")) return `${routes.length}, not confirmed`;
  return `${routes.filter(({ state }) => state === "approved").length}/${routes.length} approved`;
}

const columns: Column<ConnectorRow>[] = [
  nameColumn("Connector", "md:w-64", ({ roles, replicas }) =>
    [...roles.map((role) => roleLabels[role]), readyCount(replicas)].join(" · "),
  ),
  ...healthColumns,
  { header: "Routes", className: "w-36 max-sm:hidden", cell: describeRoutes },
  tailnetColumn,
];

export function ConnectorsPage() {
  return (
    <ObjectListPage
      kind="Connector"
      description="Subnet routers, exit nodes and app connectors."
      optionsFor={(input) => api.connectors.list.queryOptions(input)}
      columns={columns}
      firstStep="Apply a Connector with `spec.subnetRouter.advertiseRoutes` to offer the cluster's address ranges to the tailnet."
    />
  );
}

const routeColumns: Column<ConnectorRoute>[] = [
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

export function ConnectorPage() {
  return (
    <ObjectPage
      kind="Connector"
      optionsFor={({ name }) => api.connectors.get.queryOptions({ name })}
      badge={({ roles }) => <TagList texts={roles.map((role) => roleLabels[role])} />}
    >
      {(connector) => (
        <>
          <TableCard
            title="Routes"
            columns={routeColumns}
            items={connector.routes}
            idOf={({ cidr }) => cidr}
            empty="Its spec gives it no routes to advertise."
          />
          <ReplicasCard pods={connector.pods} />
          <DetailsCard {...connector} />
        </>
      )}
    </ObjectPage>
  );
}
