import type { Overview } from "@taildeck/api/shapes";
import { ArrowRight, CircleCheck, Globe } from "lucide-react";
import type { ReactNode } from "react";
import { describeReason } from "@/health/reason.ts";
import { StatusBadge, totalOf } from "@/health/status.tsx";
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
import { type BrokenList, type BrokenRow, brokenListsOf } from "./broken-lists.ts";

export function AttentionCard({ overview, tailnet }: { overview: Overview; tailnet: string | undefined }) {
  const { broken, moreBroken, counts, hidden } = overview;
  const others = brokenListsOf(overview);
  const allServices = <ArrowLink href={routes.services({ tailnet })}>All Services</ArrowLink>;
  const isClear = broken.length + others.length === 0;
  const isAllHidden = isClear && totalOf(counts) === 0 && hidesServices(hidden);
  return (
    <Card title="Needs attention" actions={allServices}>
      {isAllHidden ? <AllHidden hidden={hidden} /> : isClear && <NoProblems overview={overview} />}
      {!isClear && (
        <ul className="divide-y">
          {broken.map((service) => (
            <Problem key={service.uid} kind={service.kind} row={service}>
              <ServiceName service={service} />
            </Problem>
          ))}
          <More count={moreBroken.Service} kind="Service" tailnet={tailnet} />
          {others.map((list) => (
            <Group key={list.kind} {...list} tailnet={tailnet} />
          ))}
        </ul>
      )}
      {!isAllHidden && <HiddenNote hidden={hidden} isFooter />}
    </Card>
  );
}

function NoProblems({ overview: { counts, hidden, tailnet } }: { overview: Overview }) {
  if (totalOf(counts) === 0) return <NoServices tailnet={tailnet} />;
  const title = hidden.length > 0 ? "Nothing that you may see is broken" : "Nothing is broken";
  return (
    <Empty icon={CircleCheck} title={title}>
      A Service that goes down, degrades or cannot be judged appears here at once, with its cause.
    </Empty>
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
        <Problem key={qualifiedName(row)} kind={kind} row={row}>
          {qualifiedName(row)}
        </Problem>
      ))}
      <More count={more} kind={kind} tailnet={tailnet} />
    </>
  );
}

function Problem({ kind, row, children }: { kind: ShownKind; row: BrokenRow; children: ReactNode }) {
  const { health, tailnet } = row;
  return (
    <li className="relative flex gap-x-3 gap-y-1 px-4 py-3 hover:bg-sunken max-sm:flex-col">
      <div className="w-24 shrink-0">
        <StatusBadge status={health.status} />
      </div>
      <div className="min-w-0 flex-1">
        <div className="flex items-center gap-2">
          <Link href={pageOf(kind, row)} className="wrap-anywhere font-medium after:absolute after:inset-0">
            {children}
          </Link>
          {tailnet && (
            <Tag>
              <Globe />
              {tailnet}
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
