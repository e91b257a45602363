"use client";

import type { EventView, Owner, ServiceDetail } from "@taildeck/observer/views";
import { ExternalLink, Info, TriangleAlert } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { api } from "@/api/client.ts";
import { readyCount } from "@/health/counts.tsx";
import { ObserverNotices } from "@/health/notices.tsx";
import { Warnings } from "@/health/verdict.tsx";
import { NameLink, ReferenceLink } from "@/kinds/links.tsx";
import { routes } from "@/kinds/routes.ts";
import { isServiceKind } from "@/kinds/table.ts";
import { ObjectPage } from "@/objects/object-page.tsx";
import { Copyable, CopyableList } from "@/ui/copy.tsx";
import { Note } from "@/ui/empty.tsx";
import { Card, Facts, Tag, TagList } from "@/ui/layout.tsx";
import { Ago } from "@/ui/time.tsx";
import { CertificateCard } from "./certificate-card.tsx";
import { modeLabels } from "./columns.tsx";
import { Timeline } from "./timeline.tsx";
import { TrafficPath } from "./traffic-path.tsx";

export function ServicePage() {
  const asked = useSearchParams().get("kind") ?? undefined;
  // The URL of a Service has no `kind`.
  const kind = isServiceKind(asked) ? asked : "Service";
  return (
    <ObjectPage
      kind={kind}
      optionsFor={(object) => api.services.get.queryOptions({ kind, ...object })}
      badge={({ mode }) => <Tag>{modeLabels[mode]}</Tag>}
      actions={({ dnsName }) => dnsName && <Copyable text={dnsName} />}
      verdictNote={({ conflictsWith }) =>
        conflictsWith && (
          <p className="mt-1 text-sm">
            The name is also claimed by <ReferenceLink reference={conflictsWith} />.
          </p>
        )
      }
    >
      {(service) => (
        <>
          <ObserverNotices notices={service.notices} />
          <Warnings warnings={service.warnings} />
          {service.path.length > 0 && <TrafficPath path={service.path} cause={service.health.message} />}
          <div className="grid items-start gap-5 xl:grid-cols-[minmax(0,1fr)_24rem]">
            <div className="min-w-0 space-y-5">
              <Timeline service={{ kind, namespace: service.namespace, name: service.name }} />
              <Events events={service.events} />
            </div>
            <div className="min-w-0 space-y-5">
              <Addresses service={service} />
              {service.certificate && <CertificateCard {...service.certificate} />}
              <Details service={service} />
              {service.otherOwners.length > 0 && (
                <OtherClusters owners={service.otherOwners} hostname={service.hostname} />
              )}
            </div>
          </div>
        </>
      )}
    </ObjectPage>
  );
}

function Addresses({ service }: { service: ServiceDetail }) {
  return (
    <Card title="Addresses">
      <Facts
        facts={{
          "DNS name": service.dnsName && <Copyable text={service.dnsName} />,
          Target: service.target && <Copyable text={service.target} />,
          Tailnet: <CopyableList texts={service.addresses} />,
          Cluster: <CopyableList texts={service.clusterAddresses} />,
          Ports: service.ports.length > 0 && (
            <TagList texts={service.ports.map(({ port, protocol }) => `${port}/${protocol}`)} />
          ),
        }}
      />
    </Card>
  );
}

function yesOrNo(answer: boolean | null): string {
  if (answer === null) return "Unknown";
  return answer ? "Yes" : "No";
}

function Details({ service }: { service: ServiceDetail }) {
  const tags = service.tailscaleService?.tags ?? [];
  return (
    <Card title="Details">
      <Facts
        facts={{
          Serving: yesOrNo(service.serving),
          "Latest spec applied": yesOrNo(service.applied),
          Replicas: readyCount(service.replicas),
          Tailnet: <NameLink kind="Tailnet" name={service.tailnet} />,
          ProxyGroup: service.proxyGroup && <NameLink kind="ProxyGroup" name={service.proxyGroup} />,
          Proxy: <NameLink kind="Proxy" name={service.proxy} />,
          ProxyClass: <NameLink kind="ProxyClass" name={service.proxyClass} />,
          Tags: tags.length > 0 && <TagList texts={tags} />,
          Created: <Ago at={service.createdAt} />,
        }}
      />
    </Card>
  );
}

function OtherClusters({ owners, hostname }: { owners: Owner[]; hostname: string | null }) {
  return (
    <Card title="Other clusters" description="They publish the same Tailscale Service.">
      <ul className="divide-y text-sm">
        {owners.map(({ operatorId, cluster, consoleUrl }) => (
          <li key={operatorId} className="flex items-center justify-between gap-3 px-4 py-2.5">
            <div className="min-w-0">
              <p className="truncate font-medium">{cluster ?? "Unnamed cluster"}</p>
              <Copyable text={operatorId} />
            </div>
            {consoleUrl && (
              <a
                href={new URL(routes.services({ q: hostname }), consoleUrl).href}
                rel="noreferrer"
                className="inline-flex shrink-0 items-center gap-1 font-medium text-accent hover:underline"
              >
                Its console
                <ExternalLink className="size-3.5" />
              </a>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Events({ events }: { events: EventView[] | null }) {
  return (
    <Card title="Events">
      {events === null && <Note text="You may not list Events in this namespace." />}
      {events?.length === 0 && <Note text="No recent Events. Kubernetes keeps them for about an hour." />}
      <ul className="divide-y text-sm">
        {events?.map(({ type, reason, message, count, lastSeen }) => (
          <li key={`${reason} ${message} ${lastSeen}`} className="flex gap-2.5 px-4 py-2.5">
            {type === "Warning" ? (
              <TriangleAlert
                role="img"
                aria-label="Warning"
                className="mt-0.5 size-4 shrink-0 text-degraded"
              />
            ) : (
              <Info className="mt-0.5 size-4 shrink-0 text-muted" />
            )}
            <div className="wrap-anywhere min-w-0 flex-1">
              <p className="font-medium">
                {reason} {count > 1 && <Tag>×{count}</Tag>}
              </p>
              <p className="text-soft">{message}</p>
            </div>
            <span className="text-muted text-xs leading-5">
              <Ago at={lastSeen} />
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
