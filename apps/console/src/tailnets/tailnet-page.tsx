"use client";

import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client.ts";
import { Loaded } from "@/api/loaded.tsx";
import { BrakeNotice } from "@/brakes/brake-notice.tsx";
import { Breakdown } from "@/health/counts.tsx";
import { FleetNotices, Verdict } from "@/health/verdict.tsx";
import { Copyable } from "@/ui/copy.tsx";
import { Card, Facts, Page } from "@/ui/layout.tsx";
import { NameLink, None } from "@/ui/links.tsx";
import { Ago } from "@/ui/time.tsx";
import { UnservedCard } from "./unserved-card.tsx";

export function TailnetPage({ name }: { name: string }) {
  const query = useQuery(api.tailnets.get.queryOptions({ name }));
  return (
    <Page
      title={name}
      parent={{ label: "Tailnets", href: "/tailnets" }}
      actions={query.data?.dnsSuffix && <Copyable text={query.data.dnsSuffix} />}
    >
      <Loaded query={query} what="this tailnet">
        {({ health, notices, services, proxyGroups, loginUrl, polledAt, polling }) => (
          <>
            <Verdict health={health} />
            <BrakeNotice kind="Tailnet" name={name} />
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
      </Loaded>
    </Page>
  );
}
