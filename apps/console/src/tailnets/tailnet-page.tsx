"use client";

import { api } from "@/api/client.ts";
import { StatusBreakdown } from "@/health/counts.tsx";
import { ObserverNotices } from "@/health/notices.tsx";
import { totalOf } from "@/health/status.tsx";
import { HiddenNote } from "@/kinds/hidden.tsx";
import { NameLink } from "@/kinds/links.tsx";
import { ObjectPage } from "@/objects/object-page.tsx";
import { Copyable } from "@/ui/copy.tsx";
import { Card, Facts, None } from "@/ui/layout.tsx";
import { Ago } from "@/ui/time.tsx";
import { UnservedCard } from "./unserved-card.tsx";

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
