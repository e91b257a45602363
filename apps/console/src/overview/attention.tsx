import type { Overview } from "@taildeck/api/shapes/overview";
import type { Health } from "@taildeck/reconcile/health/health";
import { ArrowRight, CircleCheck, Globe } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { describeReason } from "@/health/reason.ts";
import { StatusBadge, StatusIcon, totalOf } from "@/health/status.tsx";
import { type Kind, pages, qualifiedName, routes } from "@/routes.ts";
import { ServiceName } from "@/services/columns.tsx";
import { NoServices } from "@/services/no-services.tsx";
import { AllHidden, HiddenNote, hidesServices } from "@/session/hidden.tsx";
import { hrefOf, type Section, sections } from "@/shell/sections.ts";
import { Empty } from "@/ui/empty.tsx";
import { Card, Tag } from "@/ui/layout.tsx";
import { Prose } from "@/ui/prose.tsx";
import { Ago } from "@/ui/time.tsx";

export function Attention({ overview, tailnet }: { overview: Overview; tailnet: string | undefined }) {
  const { broken, moreBroken, hidden } = overview;
  const lists: Omit<GroupProps, "tailnet">[] = [
    {
      kind: "Tailnet",
      section: sections.tailnets,
      rows: overview.tailnets.filter(({ health }) => health.status === "Down"),
    },
    {
      kind: "ProxyGroup",
      section: sections.proxyGroups,
      rows: overview.brokenGroups,
      more: moreBroken.ProxyGroup,
    },
    {
      kind: "Connector",
      section: sections.connectors,
      rows: overview.brokenConnectors,
      more: moreBroken.Connector,
    },
    {
      kind: "PeerRelay",
      section: sections.peerRelays,
      rows: overview.brokenPeerRelays,
      more: moreBroken.PeerRelay,
    },
    {
      kind: "Recorder",
      section: sections.recorders,
      rows: overview.brokenRecorders,
      more: moreBroken.Recorder,
    },
    {
      kind: "ProxyGroupPolicy",
      section: sections.policies,
      rows: overview.brokenPolicies,
      more: moreBroken.ProxyGroupPolicy,
    },
    { kind: "DNSConfig", section: sections.dns, rows: overview.brokenDnsConfigs },
  ];
  const others = lists.filter(({ rows }) => rows.length > 0);
  const allServices = <ArrowLink href={routes.services({ tailnet })}>All Services</ArrowLink>;
  if (broken.length + others.length === 0) {
    return (
      <Card title="Needs attention" actions={allServices}>
        <NoProblems overview={overview} />
      </Card>
    );
  }
  return (
    <Card title="Needs attention" actions={allServices}>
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
        <More count={moreBroken.Service} section={sections.services} tailnet={tailnet} />
        {others.map((list) => (
          <Group key={list.kind} {...list} tailnet={tailnet} />
        ))}
      </ul>
      <HiddenNote hidden={hidden} className="border-t px-4 py-2.5" />
    </Card>
  );
}

function NoProblems({ overview: { counts, hidden, tailnet } }: { overview: Overview }) {
  const hasServices = totalOf(counts) > 0;
  if (!hasServices && hidesServices(hidden)) return <AllHidden hidden={hidden} />;
  return (
    <>
      {hasServices ? (
        <Empty
          icon={CircleCheck}
          title={hidden.length > 0 ? "Nothing that you may see is broken" : "Nothing is broken"}
        >
          A Service that goes down, degrades or cannot be judged appears here at once, with its cause.
        </Empty>
      ) : (
        <NoServices tailnet={tailnet} />
      )}
      <HiddenNote hidden={hidden} className="border-t px-4 py-2.5" />
    </>
  );
}

function ArrowLink({ href, children }: { href: string; children: ReactNode }) {
  return (
    <Link
      href={href}
      prefetch={false}
      className="inline-flex items-center gap-1 font-medium text-accent text-sm hover:underline"
    >
      {children}
      <ArrowRight className="size-3.5" />
    </Link>
  );
}

/** Each section's list has the worst first, so those that are left out here are near its top. */
function More({ count, section, tailnet }: { count: number; section: Section; tailnet: string | undefined }) {
  if (count === 0) return null;
  return (
    <li className="px-4 py-2.5">
      <ArrowLink href={hrefOf(section, tailnet)}>{count.toLocaleString("en")} more</ArrowLink>
    </li>
  );
}

/** A Tailnet's health has no since-time. */
type ShownHealth = Omit<Health, "since"> & { since?: string };

interface GroupProps {
  kind: Kind;
  section: Section;
  rows: { namespace?: string; name: string; health: ShownHealth; tailnet?: string }[];
  more?: number;
  tailnet: string | undefined;
}

function Group({ kind, section, rows, more = 0, tailnet }: GroupProps) {
  return (
    <>
      <li className="bg-sunken px-4 py-1.5 font-medium text-muted text-xs">{section.label}</li>
      {rows.map((row) => (
        <Problem
          key={qualifiedName(row)}
          href={pages[kind]({ ...row, kind })}
          health={row.health}
          tag={row.tailnet ?? null}
        >
          {qualifiedName(row)}
        </Problem>
      ))}
      <More count={more} section={section} tailnet={tailnet} />
    </>
  );
}

interface ProblemProps {
  href: string;
  health: ShownHealth;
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
          <Link
            href={href}
            prefetch={false}
            className="wrap-anywhere font-medium after:absolute after:inset-0"
          >
            {children}
          </Link>
          {tag && (
            <Tag>
              <Globe />
              {tag}
            </Tag>
          )}
          <span className="ml-auto text-muted text-xs">{health.since && <Ago at={health.since} bare />}</span>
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
