import type { ServiceRow } from "@taildeck/observer/views";
import { BrakeTag } from "@/brakes/brakes.tsx";
import { readyCount } from "@/health/counts.tsx";
import { describeReason } from "@/health/reason.ts";
import { StatusBadge } from "@/health/status.tsx";
import { Cause } from "@/health/verdict.tsx";
import { pageOf } from "@/kinds/routes.ts";
import { type Column, NameCell } from "@/table/data-table.tsx";
import { Copyable } from "@/ui/copy.tsx";
import { None } from "@/ui/layout.tsx";
import { Ago } from "@/ui/time.tsx";

export const modeLabels: Record<ServiceRow["mode"], string> = {
  "ha-service": "HA Service",
  "ingress-proxy": "Ingress proxy",
  "egress-proxy": "Egress proxy",
  "ha-egress": "HA egress",
  ingress: "Ingress",
  "ha-ingress": "HA Ingress",
};

export function ServiceName({ service }: { service: ServiceRow }) {
  return (
    <>
      <span className="font-normal text-muted">{service.namespace}/</span>
      <wbr />
      {service.name}
    </>
  );
}

export const serviceColumns: Column<ServiceRow>[] = [
  {
    header: "Service",
    sort: "namespace",
    className: "md:w-[23%]",
    cell: (service) => (
      <NameCell href={pageOf(service.kind, service)} name={<ServiceName service={service} />} />
    ),
    subline: ({ mode, replicas }) => `${modeLabels[mode]} · ${readyCount(replicas)}`,
  },
  {
    header: "Status",
    sort: "health",
    className: "w-32",
    cell: ({ health }) => (
      <>
        <StatusBadge status={health.status} />
        {health.status !== "Healthy" && (
          <p className="text-muted text-xs leading-5 md:hidden">{describeReason(health.reason)}</p>
        )}
      </>
    ),
  },
  {
    header: "Cause",
    className: "max-md:hidden",
    cell: ({ health, brake }) => (
      <div className="flex items-center gap-2">
        <div className="min-w-0 flex-1">
          <Cause health={health} />
        </div>
        {brake && <BrakeTag state={brake} />}
      </div>
    ),
  },
  {
    header: "For",
    sort: "since",
    className: "w-26 text-muted max-sm:hidden",
    cell: ({ health }) => <Ago at={health.since} bare />,
  },
  {
    header: "Tailnet",
    sort: "tailnet",
    className: "w-34 max-xl:hidden",
    cell: ({ tailnet }) => tailnet ?? <None />,
    subline: ({ proxyGroup }) => proxyGroup && `via ${proxyGroup}`,
  },
  {
    header: "Address",
    className: "w-44 max-xl:hidden",
    cell({ addresses, target }) {
      const address = target ?? addresses[0];
      return address ? <Copyable text={address} /> : <None />;
    },
  },
];
