import type { ReplicaView } from "@taildeck/observer/views";
import { type QueryKey, type UseQueryOptions, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Loaded } from "@/api/loaded.tsx";
import { BrakeNotice } from "@/brakes/brakes.tsx";
import { readyCount } from "@/health/counts.tsx";
import { type ShownHealth, Verdict } from "@/health/verdict.tsx";
import { NameLink } from "@/kinds/links.tsx";
import { qualifiedName, type Reference } from "@/kinds/routes.ts";
import { sectionOf } from "@/kinds/sections.ts";
import type { ShownKind } from "@/kinds/table.ts";
import { type Column, TableCard } from "@/table/data-table.tsx";
import { Copyable } from "@/ui/copy.tsx";
import { Card, Facts, None, Page, TagList } from "@/ui/layout.tsx";
import { plural } from "@/ui/prose.tsx";
import { Ago } from "@/ui/time.tsx";
import { healthColumns } from "./columns.tsx";
import { useObjectName } from "./use-object-name.ts";

interface ObjectPageProps<Detail, Failure, Key extends QueryKey> {
  kind: ShownKind;
  optionsFor: (object: { namespace: string; name: string }) => UseQueryOptions<Detail, Failure, Detail, Key>;
  badge?: (detail: Detail) => ReactNode;
  actions?: (detail: Detail) => ReactNode;
  /** This is shown inside the verdict, below its message. */
  verdictNote?: (detail: Detail) => ReactNode;
  /** Names the object whose pause or pending restart the page shows, if that is not its own. */
  brakeOn?: (detail: Detail) => Reference;
  children: (detail: Detail) => ReactNode;
}

/** Shows the object that the path names: its health, any pause or pending restart, and then its kind's cards. */
export function ObjectPage<Detail extends { health: ShownHealth }, Failure, Key extends QueryKey>(
  props: ObjectPageProps<Detail, Failure, Key>,
) {
  const { kind, optionsFor, badge, actions, verdictNote, brakeOn, children } = props;
  const object = useObjectName();
  const query = useQuery(optionsFor(object));
  return (
    <Page
      title={qualifiedName(object)}
      parent={sectionOf(kind)}
      badge={query.data && badge?.(query.data)}
      actions={query.data && actions?.(query.data)}
    >
      <Loaded query={query} what={kind === "Proxy" ? "this proxy" : `this ${kind}`}>
        {(detail) => (
          <>
            <Verdict health={detail.health}>{verdictNote?.(detail)}</Verdict>
            <BrakeNotice {...(brakeOn?.(detail) ?? { kind, ...object })} />
            {children(detail)}
          </>
        )}
      </Loaded>
    </Page>
  );
}

interface DetailsProps {
  replicas: { ready: number; desired: number };
  tailnet: string;
  /** This is undefined for a kind that takes no ProxyClass. */
  proxyClass?: string | null;
  proxy?: string | null;
  tags: string[];
  createdAt: string;
}

/** Shows the facts that all objects with tailnet devices have in common. */
export function DetailsCard({ replicas, tailnet, proxyClass, proxy, tags, createdAt }: DetailsProps) {
  return (
    <Card title="Details">
      <Facts
        facts={{
          Replicas: readyCount(replicas),
          Tailnet: <NameLink kind="Tailnet" name={tailnet} />,
          ProxyClass: proxyClass !== undefined && <NameLink kind="ProxyClass" name={proxyClass} />,
          Proxy: proxy !== undefined && <NameLink kind="Proxy" name={proxy} />,
          Tags: tags.length > 0 && <TagList texts={tags} />,
          Created: <Ago at={createdAt} />,
        }}
      />
    </Card>
  );
}

function describeConnection(online: boolean | null): string {
  if (online === null) return "Connection unknown";
  return online ? "Online" : "Offline";
}

const replicaColumns: Column<ReplicaView>[] = [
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
      columns={replicaColumns}
      items={pods}
      idOf={({ name }) => name}
      empty="There are no replicas."
    />
  );
}
