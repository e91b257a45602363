"use client";

import type { Overview } from "@taildeck/api/shapes/overview";
import type { StatusCounts } from "@taildeck/observer/views/rows";
import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { parseAsString } from "nuqs";
import { api } from "@/api/client.ts";
import { Loaded } from "@/api/loaded.tsx";
import { HaltNotice } from "@/brakes/brake-notice.tsx";
import { BrakesCard } from "@/brakes/brakes-card.tsx";
import { DnsAlerts } from "@/dns/dns-alerts.tsx";
import { Breakdown } from "@/health/counts.tsx";
import { StatusIcon, StatusLabel, statuses, toneOf, totalOf } from "@/health/status.tsx";
import { FleetNotices } from "@/health/verdict.tsx";
import { describeOperator } from "@/proxies/operator.ts";
import { routes } from "@/routes.ts";
import { HiddenNote, hidesServices } from "@/session/hidden.tsx";
import { useTailnet } from "@/shell/tailnet-picker.tsx";
import { IgnoredFilters } from "@/table/ignored-filters.tsx";
import { WithoutTailnet } from "@/tailnets/without-tailnet.tsx";
import { cn } from "@/ui/cn.ts";
import { Card, Page, panel } from "@/ui/layout.tsx";
import { Attention, Causes } from "./attention.tsx";
import { headlineOf } from "./headline.ts";

export function OverviewPage() {
  const tailnet = useTailnet();
  const query = useQuery(api.overview.get.queryOptions({ tailnet }));
  return (
    <Page title="Overview" description={query.data ? headlineOf(query.data) : "The health of every tailnet."}>
      <IgnoredFilters parsers={{ tailnet: parseAsString }} />
      <Loaded query={query} what="the overview">
        {(overview) => (
          <>
            <FleetNotices notices={overview.notices} />
            <HaltNotice />
            <DnsAlerts configs={overview.brokenDnsConfigs} />
            {(totalOf(overview.counts) > 0 || !hidesServices(overview.hidden)) && (
              <Totals counts={overview.counts} tailnet={tailnet} />
            )}
            <div className="grid items-start gap-5 xl:grid-cols-[minmax(0,1fr)_21rem]">
              <Attention overview={overview} tailnet={tailnet} />
              <div className="min-w-0 space-y-5">
                <BrakesCard />
                <Tailnets overview={overview} />
                <Causes causes={overview.causes} tailnet={tailnet} />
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
          prefetch={false}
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
                href={routes.tailnet(name)}
                prefetch={false}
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
            <Breakdown counts={services} filter={{ tailnet: name }} hidden={hidden} />
          </li>
        ))}
        {totalOf(withoutTailnet) > 0 && (
          <li className="space-y-2.5 px-4 pt-3 pb-2 text-sm">
            <WithoutTailnet counts={withoutTailnet} />
          </li>
        )}
      </ul>
      <HiddenNote hidden={hidden.filter((kind) => kind === "Tailnet")} className="border-t px-4 py-2.5" />
    </Card>
  );
}

function Upkeep({ overview, tailnet }: { overview: Overview; tailnet: string | undefined }) {
  const { operator, proxies, deprecatedUses, hidden } = overview;
  const rows = [
    { label: "Proxies", count: proxies.total, href: routes.proxies({ tailnet }) },
    {
      label: "On another operator version",
      count: proxies.drifted,
      href: routes.proxies({ versionState: "drifted", tailnet }),
    },
    {
      label: "Rolling out",
      count: proxies.rollingOut,
      href: routes.proxies({ rollingOut: "true", tailnet }),
    },
    {
      label: "Deprecated annotations",
      count: deprecatedUses,
      href: `${routes.proxies({ tailnet })}#deprecated`,
    },
  ];
  return (
    <Card title="Upkeep" actions={<span className="text-muted text-xs">{describeOperator(operator)}</span>}>
      <div className="p-1.5">
        {rows.map(({ label, count, href }) => (
          <Link
            key={label}
            href={href}
            prefetch={false}
            className="flex justify-between rounded-md px-2.5 py-1.5 text-sm text-soft hover:bg-hover"
          >
            {label} <span className="font-medium text-ink tabular-nums">{count}</span>
          </Link>
        ))}
      </div>
      <HiddenNote
        hidden={hidden.filter((kind) => kind === "Proxy" || kind === "Service")}
        className="border-t px-4 py-2.5"
      />
    </Card>
  );
}
