"use client";

import type { ListedKind, TailnetRow } from "@taildeck/observer/views";
import { Globe } from "lucide-react";
import { api } from "@/api/client.ts";
import { Loaded } from "@/api/loaded.tsx";
import { useTailnets } from "@/api/tailnets.ts";
import { StatusBreakdown } from "@/health/counts.tsx";
import { ObserverNotices } from "@/health/notices.tsx";
import { StatusBadge, totalOf } from "@/health/status.tsx";
import { HiddenNote } from "@/kinds/hidden.tsx";
import { NameLink } from "@/kinds/links.tsx";
import { pageOf } from "@/kinds/routes.ts";
import { hidesServices } from "@/kinds/table.ts";
import { ObjectPage } from "@/objects/object-page.tsx";
import { cn } from "@/ui/cn.ts";
import { Copyable } from "@/ui/copy.tsx";
import { Card, Facts, None, Page, panel } from "@/ui/layout.tsx";
import { Link } from "@/ui/link.tsx";
import { plural } from "@/ui/prose.tsx";
import { Ago } from "@/ui/time.tsx";
import { WithoutTailnet } from "../health/counts.tsx";
import { UnservedCard } from "./unserved-card.tsx";

export function TailnetsPage() {
  const query = useTailnets();
  return (
    <Page title="Tailnets" description="The operator's own tailnet, and one for each Tailnet object.">
      <Loaded query={query} what="the tailnets">
        {({ items, withoutTailnet, hidden }) => (
          <>
            <ul className="grid items-start gap-5 md:grid-cols-2">
              {items.map((tailnet) => (
                <TailnetCard key={tailnet.name} tailnet={tailnet} hidden={hidden} />
              ))}
              {totalOf(withoutTailnet) > 0 && (
                <li className={cn(panel, "space-y-4 p-4 text-sm")}>
                  <WithoutTailnet counts={withoutTailnet} />
                </li>
              )}
            </ul>
            <HiddenNote hidden={hidden} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function TailnetCard({ tailnet, hidden }: { tailnet: TailnetRow; hidden: ListedKind[] }) {
  const { name, dnsSuffix, health, services, notices, polledAt } = tailnet;
  return (
    <li className={cn(panel, "text-sm")}>
      <div className="space-y-4 p-4">
        <div className="flex items-center gap-3">
          <span className="grid size-10 shrink-0 place-items-center rounded-lg bg-accent-tint text-accent">
            <Globe className="size-5" />
          </span>
          <div className="min-w-0 flex-1">
            <h2 className="truncate font-semibold text-[15px]">
              <Link href={pageOf("Tailnet", { name })} className="hover:text-accent hover:underline">
                {name}
              </Link>
            </h2>
            <code className="block truncate text-muted text-xs">{dnsSuffix}</code>
          </div>
          <StatusBadge status={health.status} label={health.status === "Healthy" ? "Reachable" : undefined} />
        </div>
        <ObserverNotices notices={notices} />
        <StatusBreakdown counts={services} filter={{ tailnet: name }} hidden={hidden} />
      </div>
      <p className="flex justify-between border-t px-4 py-2.5 text-muted text-xs">
        <span>
          {plural(totalOf(services), "Service")}
          {hidesServices(hidden) && " that you may see"}
        </span>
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

export function TailnetPage() {
  return (
    <ObjectPage
      kind="Tailnet"
      optionsFor={({ name }) => api.tailnets.get.queryOptions({ name })}
      actions={({ dnsSuffix }) => dnsSuffix && <Copyable text={dnsSuffix} />}
    >
      {({ name, health, notices, services, hidden, proxyGroups, loginUrl, polledAt, polling }) => (
        <>
          <ObserverNotices notices={notices.filter(({ message }) => message !== health.message)} />
          <div className="grid gap-5 md:grid-cols-2">
            <Card title="This cluster's Services">
              <div className="px-4 pt-5 text-sm">
                <StatusBreakdown counts={services} filter={{ tailnet: name }} hidden={hidden} />
              </div>
              <Facts
                facts={{
                  ProxyGroups: (
                    <span className="flex flex-wrap gap-x-3 gap-y-1">
                      {proxyGroups.length === 0 && (
                        <None>{hidden.includes("ProxyGroup") ? "Your role hides these" : "None"}</None>
                      )}
                      {proxyGroups.map((group) => (
                        <NameLink key={group} kind="ProxyGroup" name={group} />
                      ))}
                    </span>
                  ),
                }}
              />
              {totalOf(services) > 0 && (
                <HiddenNote hidden={hidden.filter((kind) => kind !== "ProxyGroup")} isFooter />
              )}
            </Card>
            <Card title="Control API">
              <Facts
                facts={{
                  Server: loginUrl && <Copyable text={loginUrl} />,
                  "Last read": polledAt ? <Ago at={polledAt} /> : <None>Never</None>,
                  Polling: `Every ${polling.intervalSeconds} s, at most ${polling.requestsPerMinute} requests a minute`,
                }}
              />
            </Card>
          </div>
          <UnservedCard name={name} read={polledAt !== null} />
        </>
      )}
    </ObjectPage>
  );
}
