import type { Overview } from "@taildeck/api/shapes";
import { ArrowRight, CircleCheck, Globe } from "lucide-react";
import type { ReactNode } from "react";
import { describeReason } from "@/health/reason.ts";
import { StatusBadge, totalOf } from "@/health/status.tsx";
import type { ShownHealth } from "@/health/verdict.tsx";
import { AllHidden, HiddenNote } from "@/kinds/hidden.tsx";
import { pageOf, qualifiedName, routes } from "@/kinds/routes.ts";
import { hrefOf, sectionOf } from "@/kinds/sections.ts";
import { hidesServices, type ShownKind } from "@/kinds/table.ts";
import { ServiceName } from "@/services/columns.tsx";
import { NoServices } from "@/services/no-services.tsx";
import { Empty } from "@/ui/empty.tsx";
import { Card, Tag } from "@/ui/layout.tsx";
import { Link } from "@/ui/link.tsx";
import { Prose } from "@/ui/prose.tsx";
import { Ago } from "@/ui/time.tsx";
import { type BrokenList, brokenListsOf } from "./broken-lists.ts";

export function AttentionCard({ overview, tailnet }: { overview: Overview; tailnet: string | undefined }) {
  const { broken, moreBroken, hidden } = overview;
  const others = brokenListsOf(overview);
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
            href={pageOf(service.kind, service)}
            health={service.health}
            tag={service.tailnet}
          >
            <ServiceName service={service} />
          </Problem>
        ))}
        <More count={moreBroken.Service} kind="Service" tailnet={tailnet} />
        {others.map((list) => (
          <Group key={list.kind} {...list} tailnet={tailnet} />
        ))}
      </ul>
      <HiddenNote hidden={hidden} isFooter />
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
      <HiddenNote hidden={hidden} isFooter />
    </>
  );
}

function ArrowLink({ href, children }: { href: string; children: ReactNode }) {
  return (
    <Link
      href={href}
      className="inline-flex items-center gap-1 font-medium text-accent text-sm hover:underline"
    >
      {children}
      <ArrowRight className="size-3.5" />
    </Link>
  );
}

/** Each section's list has the worst first, so those that are left out here are near its top. */
function More({ count, kind, tailnet }: { count: number; kind: ShownKind; tailnet: string | undefined }) {
  if (count === 0) return null;
  return (
    <li className="px-4 py-2.5">
      <ArrowLink href={hrefOf(sectionOf(kind), tailnet)}>{count.toLocaleString("en")} more</ArrowLink>
    </li>
  );
}

function Group({ kind, rows, more, tailnet }: BrokenList & { tailnet: string | undefined }) {
  return (
    <>
      <li className="bg-sunken px-4 py-1.5 font-medium text-muted text-xs">{sectionOf(kind).label}</li>
      {rows.map((row) => (
        <Problem key={qualifiedName(row)} href={pageOf(kind, row)} health={row.health} tag={row.tailnet}>
          {qualifiedName(row)}
        </Problem>
      ))}
      <More count={more} kind={kind} tailnet={tailnet} />
    </>
  );
}

interface ProblemProps {
  href: string;
  health: ShownHealth;
  tag?: string | null;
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
          <Link href={href} className="wrap-anywhere font-medium after:absolute after:inset-0">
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
