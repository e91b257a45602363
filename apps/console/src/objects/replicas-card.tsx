import type { ReplicaView } from "@taildeck/observer/views";
import { type Column, TableCard } from "@/table/data-table.tsx";
import { Copyable } from "@/ui/copy.tsx";
import { None } from "@/ui/layout.tsx";
import { plural } from "@/ui/prose.tsx";
import { healthColumns } from "./columns.tsx";

function describeConnection(online: boolean | null): string {
  if (online === null) return "Connection unknown";
  return online ? "Online" : "Offline";
}

const columns: Column<ReplicaView>[] = [
  {
    header: "Pod",
    className: "md:w-1/5",
    cell: ({ name }) => <p className="truncate font-medium">{name}</p>,
    subline: ({ restarts, upToDate }) => `${plural(restarts, "restart")}${upToDate ? "" : " · not updated"}`,
  },
  ...healthColumns,
  {
    header: "Device",
    className: "w-1/4 max-sm:hidden",
    cell: ({ device }) => (device ? <Copyable text={device.name ?? device.id} /> : <None />),
    subline: ({ device }) =>
      device && [describeConnection(device.online), ...device.addresses.slice(0, 1)].join(" · "),
  },
  {
    header: "Client",
    className: "w-44 max-xl:hidden",
    cell: ({ device }) => <p className="truncate">{device?.clientVersion ?? <None>Not reported</None>}</p>,
    subline: ({ capabilityVersion }) => capabilityVersion !== null && `Capability ${capabilityVersion}`,
  },
];

export function ReplicasCard({ pods }: { pods: ReplicaView[] }) {
  return (
    <TableCard
      title="Replicas"
      columns={columns}
      items={pods}
      idOf={({ name }) => name}
      empty="There are no replicas."
    />
  );
}
