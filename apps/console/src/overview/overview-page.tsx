"use client";

import type { Overview } from "@taildeck/api/shapes";
import type { DnsConfigRow, StatusCounts } from "@taildeck/observer/views";
import { useQuery } from "@tanstack/react-query";
import { parseAsString } from "nuqs";
import type { ReactNode } from "react";
import { api } from "@/api/client.ts";
import { Loaded } from "@/api/loaded.tsx";
import { usePickedTailnet } from "@/api/tailnets.ts";
import { BrakesCard, HaltNotice } from "@/brakes/brakes.tsx";
import { StatusBreakdown, WithoutTailnet } from "@/health/counts.tsx";
import { ObserverNotices } from "@/health/notices.tsx";
import { describeReason } from "@/health/reason.ts";
import { StatusIcon, StatusLabel, statuses, toneOf, totalOf } from "@/health/status.tsx";
import { HiddenNote } from "@/kinds/hidden.tsx";
import { listPageOf, pageOf, routes } from "@/kinds/routes.ts";
import { hidesServices } from "@/kinds/table.ts";
import { describeOperator } from "@/proxies/version.tsx";
import { IgnoredFilters } from "@/table/filters.tsx";
import { cn } from "@/ui/cn.ts";
import { Card, Page, panel, TextLink } from "@/ui/layout.tsx";
import { Link } from "@/ui/link.tsx";
import { Notice } from "@/ui/notice.tsx";
import { AttentionCard } from "./attention.tsx";
import { headlineOf } from "./headline.ts";

export function OverviewPage() {
  const tailnet = usePickedTailnet();
  const query = useQuery(api.overview.get.queryOptions({ tailnet }));
  return (
    <Page title="Overview" description={query.data ? headlineOf(query.data) : "The health of every tailnet."}>
      <IgnoredFilters parsers={{ tailnet: parseAsString }} />
      <Loaded query={query} what="the overview">
        {(overview) => (
          <>
            <ObserverNotices notices={overview.notices} />
            <HaltNotice />
            <DnsAlerts configs={overview.brokenDnsConfigs} />
            {(totalOf(overview.counts) > 0 || !hidesServices(overview.hidden)) && (
              <Totals counts={overview.counts} tailnet={tailnet} />
            )}
            <div className="grid items-start gap-5 xl:grid-cols-[minmax(0,1fr)_21rem]">
              <AttentionCard overview={overview} tailnet={tailnet} />
              <div className="min-w-0 space-y-5">
                <BrakesCard />
                <Tailnets overview={overview} />
                <CausesCard causes={overview.causes} tailnet={tailnet} />
                <Upkeep overview={overview} tailnet={tailnet} />
              </div>
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Totals({ counts, tailnet }: { counts: StatusCounts; tailnet: string | undefined }) {
  return (
    <div className="grid grid-cols-2 gap-3 sm:grid-cols-5">
      {statuses.map((status) => (
        <Link
          key={status}
          href={routes.services({ status, tailnet })}
          data-tone={toneOf(counts[status] > 0 ? status : "Unknown")}
          className={cn(panel, "px-4 py-3 hover:border-tone-mark max-sm:last:col-span-2")}
        >
          <span className="flex items-center gap-1.5 font-medium text-sm text-soft">
            <StatusIcon status={status} className="size-4" />
            {status}
          </span>{" "}
          <span
            className={cn(
              "mt-1 block font-semibold text-[28px] tabular-nums leading-9 tracking-tight",
              counts[status] === 0 && "text-muted",
            )}
          >
            {counts[status].toLocaleString("en")}
          </span>
          <span className="mt-1.5 mb-1 block h-1 rounded-full bg-hover">
            {counts[status] > 0 && (
              <span
                className="block h-1 min-w-1 rounded-full bg-tone-mark"
                style={{ width: `${(100 * counts[status]) / totalOf(counts)}%` }}
              />
            )}
          </span>
        </Link>
      ))}
    </div>
  );
}

function Tailnets({ overview: { tailnets, withoutTailnet, hidden } }: { overview: Overview }) {
  return (
    <Card title="Tailnets">
      <ul className="divide-y">
        {tailnets.map(({ name, dnsSuffix, health, services }) => (
          <li key={name} className="space-y-2.5 px-4 pt-3 pb-2 text-sm">
            <div className="flex items-baseline justify-between gap-3">
              <Link
                href={pageOf("Tailnet", { name })}
                className="truncate font-medium text-base hover:text-accent hover:underline"
              >
                {name}
              </Link>
              {health.status === "Healthy" ? (
                <code className="truncate text-muted text-xs">{dnsSuffix}</code>
              ) : (
                <StatusLabel status={health.status} />
              )}
            </div>
            <StatusBreakdown counts={services} filter={{ tailnet: name }} hidden={hidden} />
          </li>
        ))}
        {totalOf(withoutTailnet) > 0 && (
          <li className="space-y-2.5 px-4 pt-3 pb-2 text-sm">
            <WithoutTailnet counts={withoutTailnet} />
          </li>
        )}
      </ul>
      <HiddenNote hidden={hidden.filter((kind) => kind === "Tailnet")} isFooter />
    </Card>
  );
}

function Upkeep({ overview, tailnet }: { overview: Overview; tailnet: string | undefined }) {
  const { operator, proxies, deprecatedUses, hidden } = overview;
  const proxiesPage = (query = {}) => routes.proxies({ ...query, tailnet });
  const links = [
    { label: "Proxies", count: proxies.total, href: proxiesPage() },
    {
      label: "On another operator version",
      count: proxies.drifted,
      href: proxiesPage({ versionState: "drifted" }),
    },
    { label: "Rolling out", count: proxies.rollingOut, href: proxiesPage({ rollingOut: "true" }) },
    { label: "Deprecated annotations", count: deprecatedUses, href: `${proxiesPage()}#deprecated` },
  ];
  return (
    <Card title="Upkeep" actions={<span className="text-muted text-xs">{describeOperator(operator)}</span>}>
      <div className="p-1.5">
        {links.map((link) => (
          <CountLink key={link.label} {...link} />
        ))}
      </div>
      <HiddenNote hidden={hidden.filter((kind) => kind === "Proxy" || kind === "Service")} isFooter />
    </Card>
  );
}

function CausesCard({ causes, tailnet }: Pick<Overview, "causes"> & { tailnet: string | undefined }) {
  if (causes.length === 0) return null;
  return (
    <Card title="By cause">
      <div className="p-1.5">
        {causes.map(({ status, reason, count }) => (
          <CountLink
            key={status + reason}
            href={routes.services({ status, reason, tailnet })}
            count={count}
            label={describeReason(reason)}
          >
            <StatusIcon status={status} />
            <span className="sr-only">{status}: </span>
          </CountLink>
        ))}
      </div>
    </Card>
  );
}

function CountLink(props: { href: string; label: string; count: number; children?: ReactNode }) {
  return (
    <Link
      href={props.href}
      className="flex items-center gap-2 rounded-md px-2.5 py-1.5 text-sm text-soft hover:bg-hover"
    >
      {props.children}
      {props.label} <span className="ml-auto font-medium text-ink tabular-nums">{props.count}</span>
    </Link>
  );
}

function DnsAlerts({ configs }: { configs: DnsConfigRow[] }) {
  return configs.map(({ name, health: { status, message } }) => (
    <Notice
      key={name}
      kind={status === "Down" ? "error" : "warning"}
      title={`DNSConfig ${name}: ${status}`}
      action={<TextLink href={listPageOf("DNSConfig")}>Open DNS</TextLink>}
      text={message}
    />
  ));
}
