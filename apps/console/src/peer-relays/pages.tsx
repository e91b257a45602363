"use client";

import type { PeerRelayRow } from "@taildeck/observer/views";
import type { RelayAddress } from "@taildeck/reconcile/browser";
import { api } from "@/api/client.ts";
import { readyCount } from "@/health/counts.tsx";
import { classColumn, healthColumns, nameColumn, stateColumn, tailnetColumn } from "@/objects/columns.tsx";
import { ObjectListPage } from "@/objects/list-page.tsx";
import { DetailsCard, ObjectPage, ReplicasCard } from "@/objects/object-page.tsx";
import { type Column, Subline, TableCard } from "@/table/data-table.tsx";
import { Copyable, CopyableList } from "@/ui/copy.tsx";
import { None } from "@/ui/layout.tsx";

const columns: Column<PeerRelayRow>[] = [
  nameColumn("PeerRelay", "md:w-44", ({ replicas }) => readyCount(replicas)),
  ...healthColumns,
  {
    header: "Endpoints",
    className: "w-52 max-sm:hidden",
    cell({ addresses }) {
      const [first, ...others] = addresses.flatMap(({ endpoints }) => endpoints);
      return (
        <>
          {first ? <Copyable text={first} /> : <None />}
          <Subline>{others.length > 0 && `and ${others.length} more`}</Subline>
        </>
      );
    },
  },
  tailnetColumn,
  classColumn,
];

export function PeerRelaysPage() {
  return (
    <ObjectListPage
      kind="PeerRelay"
      description="Devices with public addresses that relay traffic between peers that cannot connect directly."
      optionsFor={(input) => api.peerRelays.list.queryOptions(input)}
      columns={columns}
      firstStep="Apply a PeerRelay, then grant `tailscale.com/cap/relay` on its tag in the tailnet's policy."
    />
  );
}

const addressColumns: Column<RelayAddress>[] = [
  {
    header: "Load balancer",
    cell: ({ service }) => <p className="truncate font-medium">{service}</p>,
    subline: ({ loadBalancer }) => loadBalancer.join(", "),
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

export function PeerRelayPage() {
  return (
    <ObjectPage kind="PeerRelay" optionsFor={({ name }) => api.peerRelays.get.queryOptions({ name })}>
      {(peerRelay) => (
        <>
          <TableCard
            title="Addresses"
            description="Where peers reach each replica. The console cannot see whether UDP gets through."
            columns={addressColumns}
            items={peerRelay.addresses}
            idOf={({ service }) => service}
            empty="There are no replicas."
          />
          <ReplicasCard pods={peerRelay.pods} />
          <DetailsCard {...peerRelay} />
        </>
      )}
    </ObjectPage>
  );
}
