"use client";

import type { ConnectorRoute, Status } from "@taildeck/reconcile/health/health";
import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client.ts";
import { Loaded } from "@/api/loaded.tsx";
import { BrakeNotice } from "@/brakes/brake-notice.tsx";
import { readyCount } from "@/health/counts.tsx";
import { StatusLabel } from "@/health/status.tsx";
import { Verdict } from "@/health/verdict.tsx";
import { ReplicasCard } from "@/proxies/replicas-card.tsx";
import { type Column, DataTable } from "@/table/data-table.tsx";
import { Copyable } from "@/ui/copy.tsx";
import { Card, Facts, Note, Page, TagList } from "@/ui/layout.tsx";
import { NameLink } from "@/ui/links.tsx";
import { plural } from "@/ui/prose.tsx";
import { Ago } from "@/ui/time.tsx";
import { roleLabels } from "./roles.ts";

const states: Record<ConnectorRoute["state"], { status: Status; label: string }> = {
  approved: { status: "Healthy", label: "Approved" },
  "awaiting-approval": { status: "Degraded", label: "Awaits approval" },
  "not-advertised": { status: "Progressing", label: "Not advertised" },
  unknown: { status: "Unknown", label: "Unknown" },
};

const columns: Column<ConnectorRoute>[] = [
  { header: "Route", cell: ({ cidr }) => <Copyable text={cidr} /> },
  { header: "State", className: "w-44", cell: ({ state }) => <StatusLabel {...states[state]} /> },
  {
    header: "Carried by",
    className: "w-36 max-sm:hidden",
    cell: ({ state, carriers }) => state !== "unknown" && plural(carriers, "replica"),
  },
];

export function ConnectorPage({ name }: { name: string }) {
  const query = useQuery(api.connectors.get.queryOptions({ name }));
  return (
    <Page
      title={name}
      parent={{ label: "Connectors", href: "/connectors" }}
      badge={query.data && <TagList texts={query.data.roles.map((role) => roleLabels[role])} />}
    >
      <Loaded query={query} what="this Connector">
        {(connector) => (
          <>
            <Verdict health={connector.health} />
            <BrakeNotice kind="Connector" name={name} />
            <Card title="Routes">
              {connector.routes.length === 0 ? (
                <Note>Its spec gives it no routes to advertise.</Note>
              ) : (
                <DataTable
                  label="Routes"
                  columns={columns}
                  rows={connector.routes.map((item) => ({ id: item.cidr, item, gone: false }))}
                />
              )}
            </Card>
            <ReplicasCard pods={connector.pods} />
            <Card title="Details">
              <Facts
                facts={{
                  Replicas: readyCount(connector.replicas),
                  Tailnet: <NameLink to="tailnet" name={connector.tailnet} />,
                  ProxyClass: <NameLink to="proxyClass" name={connector.proxyClass} />,
                  Proxy: <NameLink to="proxy" name={connector.proxy} />,
                  Tags: connector.tags.length > 0 && <TagList texts={connector.tags} />,
                  Created: <Ago at={connector.createdAt} />,
                }}
              />
            </Card>
          </>
        )}
      </Loaded>
    </Page>
  );
}
