import type { Overview } from "@taildeck/api/fleet/views";
import type { Health } from "@taildeck/reconcile/health/health";
import { ArrowRight, CircleCheck, Globe } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { describeReason } from "@/health/reason.ts";
import { StatusBadge, StatusIcon, totalOf } from "@/health/status.tsx";
import { type Kind, pages, qualifiedName, routes } from "@/routes.ts";
import { ServiceName } from "@/services/columns.tsx";
import { NoServices } from "@/services/no-services.tsx";
import { Empty } from "@/ui/empty.tsx";
import { Card, Tag } from "@/ui/layout.tsx";
import { Prose } from "@/ui/prose.tsx";
import { Ago } from "@/ui/time.tsx";

export function Attention({ overview, tailnet }: { overview: Overview; tailnet: string | undefined }) {
  const { broken, counts } = overview;
  const kinds: SectionProps[] = [
    { title: "ProxyGroups", kind: "ProxyGroup", rows: overview.brokenGroups },
    { title: "Connectors", kind: "Connector", rows: overview.brokenConnectors },
    { title: "PeerRelays", kind: "PeerRelay", rows: overview.brokenPeerRelays },
    { title: "Recorders", kind: "Recorder", rows: overview.brokenRecorders },
    { title: "ProxyGroupPolicies", kind: "ProxyGroupPolicy", rows: overview.brokenPolicies },
  ];
  const others = kinds.filter(({ rows }) => rows.length > 0);
  const allServices = (
    <Link
      href={routes.services({ tailnet })}
      className="inline-flex items-center gap-1 font-medium text-accent text-sm hover:underline"
    >
      All Services
      <ArrowRight className="size-3.5" />
    </Link>
  );
  const allWell = (
    <Empty icon={CircleCheck} title="Nothing is broken">
      A Service that goes down, degrades or cannot be judged appears here at once, with its cause.
    </Empty>
  );
  return (
    <Card title="Needs attention" actions={allServices}>
      {broken.length + others.length === 0 && (totalOf(counts) > 0 ? allWell : <NoServices />)}
      <ul className="divide-y">
        {broken.map((service) => (
          <Problem
            key={service.uid}
            href={routes.service(service)}
            health={service.health}
            tag={service.tailnet}
          >
            <ServiceName service={service} />
          </Problem>
        ))}
        {others.map((section) => (
          <Section key={section.kind} {...section} />
        ))}
      </ul>
    </Card>
  );
}

interface SectionProps {
  title: string;
  kind: Kind;
  rows: { namespace?: string; name: string; health: Health; tailnet?: string }[];
}

function Section({ title, kind, rows }: SectionProps) {
  return (
    <>
      <li className="bg-sunken px-4 py-1.5 font-medium text-muted text-xs">{title}</li>
      {rows.map(({ health, tailnet = null, ...row }) => (
        <Problem key={qualifiedName(row)} href={pages[kind]({ ...row, kind })} health={health} tag={tailnet}>
          {qualifiedName(row)}
        </Problem>
      ))}
    </>
  );
}

interface ProblemProps {
  href: string;
  health: Health;
  tag: string | null;
  children: ReactNode;
}

function Problem({ href, health, tag, children }: ProblemProps) {
  return (
    <li className="relative flex gap-x-3 gap-y-1 px-4 py-3 hover:bg-sunken max-sm:flex-col">
      <div className="w-24 shrink-0">
        <StatusBadge status={health.status} />
      </div>
      <div className="min-w-0 flex-1">
        <div className="flex items-center gap-2">
          <Link href={href} prefetch={false} className="truncate font-medium after:absolute after:inset-0">
            {children}
          </Link>
          {tag && (
            <Tag>
              <Globe />
              {tag}
            </Tag>
          )}
          <span className="ml-auto text-muted text-xs">
            <Ago at={health.since} bare />
          </span>
        </div>
        <p className="wrap-anywhere mt-0.5 line-clamp-2 text-muted text-sm">
          <span className="font-medium text-soft">{describeReason(health.reason)}.</span>{" "}
          <Prose text={health.message} />
        </p>
      </div>
    </li>
  );
}

export function Causes({ causes, tailnet }: Pick<Overview, "causes"> & { tailnet: string | undefined }) {
  if (causes.length === 0) return null;
  return (
    <Card title="By cause">
      <div className="p-1.5">
        {causes.map(({ status, reason, count }) => (
          <Link
            key={status + reason}
            href={routes.services({ status, reason, tailnet })}
            prefetch={false}
            className="flex items-center gap-2 rounded-md px-2.5 py-1.5 text-sm text-soft hover:bg-hover"
          >
            <StatusIcon status={status} />
            <span className="sr-only">{status}: </span>
            {describeReason(reason)}{" "}
            <span className="ml-auto font-medium text-ink tabular-nums">{count}</span>
          </Link>
        ))}
      </div>
    </Card>
  );
}
