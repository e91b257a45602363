"use client";

import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client.ts";
import { Breakdown } from "@/health/counts.tsx";
import { FleetNotices } from "@/health/verdict.tsx";
import { KindPage } from "@/kinds/kind-page.tsx";
import { sections } from "@/shell/sections.ts";
import { Copyable } from "@/ui/copy.tsx";
import { Card, Facts } from "@/ui/layout.tsx";
import { NameLink, None } from "@/ui/links.tsx";
import { Ago } from "@/ui/time.tsx";
import { UnservedCard } from "./unserved-card.tsx";

export function TailnetPage({ name }: { name: string }) {
  const query = useQuery(api.tailnets.get.queryOptions({ name }));
  return (
    <KindPage
      section={sections.tailnets}
      kind="Tailnet"
      name={name}
      query={query}
      actions={query.data?.dnsSuffix && <Copyable text={query.data.dnsSuffix} />}
    >
      {({ health, notices, services, proxyGroups, loginUrl, polledAt, polling }) => (
        <>
          <FleetNotices notices={notices.filter(({ message }) => message !== health.message)} />
          <div className="grid gap-5 md:grid-cols-2">
            <Card title="This cluster's Services">
              <div className="px-4 pt-5 text-sm">
                <Breakdown counts={services} filter={{ tailnet: name }} />
              </div>
              <Facts
                facts={{
                  ProxyGroups: (
                    <span className="flex flex-wrap gap-x-3 gap-y-1">
                      {proxyGroups.length === 0 && <None />}
                      {proxyGroups.map((group) => (
                        <NameLink key={group} to="proxyGroup" name={group} />
                      ))}
                    </span>
                  ),
                }}
              />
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
    </KindPage>
  );
}
