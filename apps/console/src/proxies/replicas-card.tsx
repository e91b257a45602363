import type { ReplicaView } from "@taildeck/api/fleet/views";
import { StatusBadge } from "@/health/status.tsx";
import { Cause } from "@/health/verdict.tsx";
import { type Column, DataTable, Subline } from "@/table/data-table.tsx";
import { Copyable } from "@/ui/copy.tsx";
import { Card, Note } from "@/ui/layout.tsx";
import { None } from "@/ui/links.tsx";
import { plural } from "@/ui/prose.tsx";

function describeConnection(online: boolean | null): string {
  if (online === null) return "Connection unknown";
  return online ? "Online" : "Offline";
}

const columns: Column<ReplicaView>[] = [
  {
    header: "Pod",
    className: "md:w-1/5",
    cell: ({ name, restarts, upToDate }) => (
      <>
        <p className="truncate font-medium">{name}</p>
        <Subline>
          {plural(restarts, "restart")}
          {!upToDate && " · not updated"}
        </Subline>
      </>
    ),
  },
  { header: "Status", className: "w-32", cell: ({ health }) => <StatusBadge status={health.status} /> },
  { header: "Cause", className: "max-md:hidden", cell: ({ health }) => <Cause health={health} /> },
  {
    header: "Device",
    className: "w-1/4 max-sm:hidden",
    cell: ({ device }) =>
      device ? (
        <>
          <Copyable text={device.name ?? device.id} />
          <Subline>
            {[describeConnection(device.online), ...device.addresses.slice(0, 1)].join(" · ")}
          </Subline>
        </>
      ) : (
        <None />
      ),
  },
  {
    header: "Client",
    className: "w-44 max-xl:hidden",
    cell: ({ device, capabilityVersion }) => (
      <>
        <p className="truncate">{device?.clientVersion ?? <None>Not reported</None>}</p>
        <Subline>{capabilityVersion !== null && `Capability ${capabilityVersion}`}</Subline>
      </>
    ),
  },
];

export function ReplicasCard({ pods }: { pods: ReplicaView[] }) {
  return (
    <Card title="Replicas">
      {pods.length === 0 ? (
        <Note>There are no replicas.</Note>
      ) : (
        <DataTable
          label="Replicas"
          columns={columns}
          rows={pods.map((item) => ({ id: item.name, item, gone: false }))}
        />
      )}
    </Card>
  );
}
