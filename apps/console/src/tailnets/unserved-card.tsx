import type { TailscaleServiceRow } from "@taildeck/observer/views";
import { parseAsString } from "nuqs";
import { api } from "@/api/client.ts";
import { StatusBadge } from "@/health/status.tsx";
import type { Column } from "@/table/data-table.tsx";
import { FilterSearch, FilterSelect } from "@/table/filters.tsx";
import { PagedTable } from "@/table/paged-table.tsx";
import { parseAsKeyOf, useList } from "@/table/use-list.ts";
import { Copyable } from "@/ui/copy.tsx";
import { None, Tag } from "@/ui/layout.tsx";
import { Prose } from "@/ui/prose.tsx";

const ownershipLabels: Record<TailscaleServiceRow["ownership"], string> = {
  orphan: "Orphan",
  "other-cluster": "Another cluster",
  unmanaged: "No operator",
  unknown: "Unknown",
};

const filterParsers = { q: parseAsString, ownership: parseAsKeyOf(ownershipLabels) };

const columns: Column<TailscaleServiceRow>[] = [
  {
    header: "Tailscale Service",
    className: "md:w-1/4",
    cell: ({ name }) => <p className="font-medium">{name}</p>,
    subline: ({ tags, ports }) =>
      [...tags, ...ports.filter((port) => port !== "do-not-validate")].join(" · "),
  },
  {
    header: "Owner",
    className: "w-36",
    cell: ({ ownership }) =>
      ownership === "orphan" ? (
        <StatusBadge status="Degraded" label={ownershipLabels.orphan} />
      ) : (
        <Tag>{ownershipLabels[ownership]}</Tag>
      ),
  },
  {
    header: "Notes",
    className: "text-soft max-md:hidden",
    cell({ fix, otherOwners, comment }) {
      if (fix) return <Prose text={fix} />;
      if (otherOwners.length === 0) return comment;
      return `Published by ${otherOwners.map(({ cluster, operatorId }) => cluster ?? operatorId).join(", ")}`;
    },
  },
  {
    header: "Address",
    className: "w-44 max-sm:hidden",
    cell: ({ addresses: [address] }) => (address ? <Copyable text={address} /> : <None />),
  },
];

export function UnservedCard({ name, read }: { name: string; read: boolean }) {
  const list = useList(filterParsers, (input) => api.tailnets.unserved.queryOptions({ name, ...input }));
  return (
    <PagedTable
      title="Tailscale Services not served from here"
      description="Orphans, which this cluster owns but no longer serves, and those that others own."
      what="Tailscale Services"
      list={list}
      columns={columns}
      idOf={(service) => service.name}
      empty={
        read
          ? "This cluster serves every Tailscale Service on the tailnet."
          : "The tailnet has not been read yet."
      }
    >
      <FilterSearch label="Filter Tailscale Services" {...list.bind("q")} />
      <FilterSelect label="Owner" any="Any owner" choices={ownershipLabels} {...list.bind("ownership")} />
    </PagedTable>
  );
}
