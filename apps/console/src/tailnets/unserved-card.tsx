import type { TailscaleServiceRow } from "@taildeck/observer/views/rows";
import { parseAsString, parseAsStringLiteral } from "nuqs";
import { api } from "@/api/client.ts";
import { StatusBadge } from "@/health/status.tsx";
import { type Column, Subline } from "@/table/data-table.tsx";
import { FilterSearch, FilterSelect } from "@/table/filters.tsx";
import { PagedTable } from "@/table/paged-table.tsx";
import { useFilters } from "@/table/use-filters.ts";
import { useList } from "@/table/use-list.ts";
import { Copyable } from "@/ui/copy.tsx";
import { Card, None, Note, Tag } from "@/ui/layout.tsx";
import { Prose } from "@/ui/prose.tsx";

type Ownership = TailscaleServiceRow["ownership"];

const ownershipLabels: Record<Ownership, string> = {
  orphan: "Orphan",
  "other-cluster": "Another cluster",
  unmanaged: "No operator",
  unknown: "Unknown",
};
const ownerships = Object.keys(ownershipLabels) as Ownership[];
const filterParsers = { q: parseAsString, ownership: parseAsStringLiteral(ownerships) };

const columns: Column<TailscaleServiceRow>[] = [
  {
    header: "Tailscale Service",
    className: "md:w-1/4",
    cell: ({ name, tags, ports }) => (
      <>
        <p className="font-medium">{name}</p>
        <Subline>{[...tags, ...ports.filter((port) => port !== "do-not-validate")].join(" · ")}</Subline>
      </>
    ),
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
  const { bind, input, clear } = useFilters(filterParsers);
  const list = useList((range) => api.tailnets.unserved.queryOptions({ name, ...input, ...range }));
  return (
    <Card
      title="Tailscale Services not served from here"
      description="Orphans, which this cluster owns but no longer serves, and those that others own."
    >
      <PagedTable
        what="Tailscale Services"
        list={list}
        columns={columns}
        idOf={(service) => service.name}
        onClearFilters={clear}
        empty={
          <Note>
            {read
              ? "This cluster serves every Tailscale Service on the tailnet."
              : "The tailnet has not been read yet."}
          </Note>
        }
      >
        <FilterSearch label="Filter Tailscale Services" {...bind("q")} />
        <FilterSelect
          label="Owner"
          any="Any owner"
          choices={ownerships}
          describe={(ownership) => ownershipLabels[ownership]}
          {...bind("ownership")}
        />
      </PagedTable>
    </Card>
  );
}
