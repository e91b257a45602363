"use client";

import type { TailnetRow } from "@taildeck/api/fleet/views";
import { useQuery } from "@tanstack/react-query";
import { Globe } from "lucide-react";
import Link from "next/link";
import { api } from "@/api/client.ts";
import { Loaded } from "@/api/loaded.tsx";
import { Breakdown } from "@/health/counts.tsx";
import { StatusBadge, totalOf } from "@/health/status.tsx";
import { FleetNotices } from "@/health/verdict.tsx";
import { routes } from "@/routes.ts";
import { cn } from "@/ui/cn.ts";
import { Empty } from "@/ui/empty.tsx";
import { Page, panel } from "@/ui/layout.tsx";
import { plural } from "@/ui/prose.tsx";
import { Ago } from "@/ui/time.tsx";

export function TailnetsPage() {
  const query = useQuery(api.tailnets.list.queryOptions({}));
  return (
    <Page title="Tailnets" description="The operator's own tailnet, and one for each Tailnet object.">
      <Loaded query={query} what="the tailnets">
        {({ items }) =>
          items.length === 0 ? (
            <Empty icon={Globe} title="No tailnets to show">
              You see a tailnet once you may list a Service on it, or Tailnets.
            </Empty>
          ) : (
            <ul className="grid items-start gap-5 md:grid-cols-2">
              {items.map((tailnet) => (
                <TailnetCard key={tailnet.name} tailnet={tailnet} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Page>
  );
}

function TailnetCard({
  tailnet: { name, dnsSuffix, health, services, notices, polledAt },
}: {
  tailnet: TailnetRow;
}) {
  return (
    <li className={cn(panel, "text-sm")}>
      <div className="space-y-4 p-4">
        <div className="flex items-center gap-3">
          <span className="grid size-10 shrink-0 place-items-center rounded-lg bg-accent-tint text-accent">
            <Globe className="size-5" />
          </span>
          <div className="min-w-0 flex-1">
            <h2 className="truncate font-semibold text-[15px]">
              <Link href={routes.tailnet(name)} className="hover:text-accent hover:underline">
                {name}
              </Link>
            </h2>
            <code className="block truncate text-muted text-xs">{dnsSuffix}</code>
          </div>
          <StatusBadge status={health.status} label={health.status === "Healthy" ? "Reachable" : undefined} />
        </div>
        <FleetNotices notices={notices} />
        <Breakdown counts={services} filter={{ tailnet: name }} />
      </div>
      <p className="flex justify-between border-t px-4 py-2.5 text-muted text-xs">
        <span>{plural(totalOf(services), "Service")}</span>
        <span>
          {polledAt ? (
            <>
              Read <Ago at={polledAt} />
            </>
          ) : (
            "Not read yet"
          )}
        </span>
      </p>
    </li>
  );
}
