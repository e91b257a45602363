"use client";

import type { RelayAddress } from "@taildeck/reconcile/health/health";
import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client.ts";
import { stateColumn } from "@/kinds/columns.tsx";
import { DetailsCard, KindPage } from "@/kinds/kind-page.tsx";
import { ReplicasCard } from "@/proxies/replicas-card.tsx";
import { sections } from "@/shell/sections.ts";
import { type Column, Subline, TableCard } from "@/table/data-table.tsx";
import { CopyableList } from "@/ui/copy.tsx";

const columns: Column<RelayAddress>[] = [
  {
    header: "Load balancer",
    cell: ({ service, loadBalancer }) => (
      <>
        <p className="truncate font-medium">{service}</p>
        <Subline>{loadBalancer.join(", ")}</Subline>
      </>
    ),
  },
  stateColumn({
    advertised: { status: "Healthy", label: "Advertised" },
    "not-advertised": { status: "Degraded", label: "Not advertised" },
    pending: { status: "Degraded", label: "No address" },
  }),
  {
    header: "Endpoints",
    className: "w-1/3 max-sm:hidden",
    cell: ({ endpoints }) => <CopyableList texts={endpoints} />,
  },
];

export function PeerRelayPage({ name }: { name: string }) {
  const query = useQuery(api.peerRelays.get.queryOptions({ name }));
  return (
    <KindPage section={sections.peerRelays} kind="PeerRelay" name={name} query={query}>
      {(relay) => (
        <>
          <TableCard
            title="Addresses"
            description="Where peers reach each replica. The console cannot see whether UDP gets through."
            columns={columns}
            items={relay.addresses}
            idOf={({ service }) => service}
            empty="There are no replicas."
          />
          <ReplicasCard pods={relay.pods} />
          <DetailsCard {...relay} />
        </>
      )}
    </KindPage>
  );
}
