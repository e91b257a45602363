"use client";

import type { PeerRelayRow } from "@taildeck/observer/views/peer-relay";
import { api } from "@/api/client.ts";
import { readyCount } from "@/health/counts.tsx";
import { classColumn, healthColumns, tailnetColumn } from "@/kinds/columns.tsx";
import { KindList } from "@/kinds/kind-list.tsx";
import { routes } from "@/routes.ts";
import { sections } from "@/shell/sections.ts";
import { type Column, NameCell, Subline } from "@/table/data-table.tsx";
import { Copyable } from "@/ui/copy.tsx";
import { None } from "@/ui/links.tsx";

const columns: Column<PeerRelayRow>[] = [
  {
    header: "PeerRelay",
    className: "md:w-44",
    cell: ({ name, replicas }) => (
      <NameCell href={routes.peerRelay(name)} name={name}>
        {readyCount(replicas)}
      </NameCell>
    ),
  },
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
    <KindList
      section={sections.peerRelays}
      description="Devices with public addresses that relay traffic between peers that cannot connect directly."
      optionsFor={(input) => api.peerRelays.list.queryOptions(input)}
      columns={columns}
      firstStep="Apply a PeerRelay, then grant `tailscale.com/cap/relay` on its tag in the tailnet's policy."
    />
  );
}
