import type { DeprecatedUse } from "@taildeck/api/fleet/views";
import { api } from "@/api/client.ts";
import { qualifiedName, routes } from "@/routes.ts";
import { type Column, NameCell } from "@/table/data-table.tsx";
import { PagedTable } from "@/table/paged-table.tsx";
import { useList } from "@/table/use-list.ts";
import { Copyable } from "@/ui/copy.tsx";
import { Card, Note } from "@/ui/layout.tsx";
import { Prose } from "@/ui/prose.tsx";

const columns: Column<DeprecatedUse>[] = [
  {
    header: "Service",
    className: "w-1/3 md:w-1/4",
    cell: (use) => (
      <NameCell href={routes.service(use)} name={qualifiedName(use)}>
        {use.value}
      </NameCell>
    ),
  },
  {
    header: "Change to make",
    cell: ({ change, command }) => (
      <div className="space-y-1 py-1">
        <p>
          <Prose text={change} />
        </p>
        <Copyable text={command} />
      </div>
    ),
  },
];

export function DeprecationsCard() {
  const list = useList((range) => api.services.deprecated.queryOptions(range), "deprecatedPage");
  return (
    <div id="deprecated">
      <Card
        title="Deprecated egress annotation"
        description={
          <Prose text="`tailscale.com/ts-tailnet-target-ip` still works, but has been replaced." />
        }
      >
        <PagedTable
          what="deprecated annotations"
          list={list}
          columns={columns}
          idOf={qualifiedName}
          empty={<Note>No Service uses it.</Note>}
        />
      </Card>
    </div>
  );
}
