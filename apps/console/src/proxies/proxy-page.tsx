"use client";

import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client.ts";
import { Loaded } from "@/api/loaded.tsx";
import { BrakeNotice } from "@/brakes/brake-notice.tsx";
import { readyCount } from "@/health/counts.tsx";
import { Verdict } from "@/health/verdict.tsx";
import { NameLink, ReferenceLink } from "@/kinds/links.tsx";
import { sectionOf } from "@/kinds/sections.ts";
import { ReplicasCard } from "@/objects/replicas-card.tsx";
import { Copyable } from "@/ui/copy.tsx";
import { Card, Facts, None, Page } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Prose } from "@/ui/prose.tsx";
import { OperatorVersion } from "./version.tsx";

export function ProxyPage({ name }: { name: string }) {
  const query = useQuery(api.proxies.get.queryOptions({ name }));
  return (
    <Page title={name} parent={sectionOf("Proxy")}>
      <Loaded query={query} what="this proxy">
        {(proxy) => (
          <>
            <Verdict health={proxy.health} />
            <BrakeNotice {...proxy.parent} />
            {proxy.versionState === "absent" && (
              <Notice kind="info" title="The operator version is not recorded">
                <Prose text="This StatefulSet has no `tailscale.com/operator-last-version` annotation. Tailscale's operator does not write one; Taildeck adds it without restarting a Pod." />
              </Notice>
            )}
            <ReplicasCard pods={proxy.pods} />
            <div className="grid gap-5 md:grid-cols-2">
              <Card title="Details">
                <Facts
                  facts={{
                    Parent: <ReferenceLink reference={proxy.parent} />,
                    Namespace: proxy.namespace,
                    Tailnet: <NameLink kind="Tailnet" name={proxy.tailnet} />,
                    ProxyClass: <NameLink kind="ProxyClass" name={proxy.proxyClass} />,
                  }}
                />
              </Card>
              <Card title="Versions">
                <Facts
                  facts={{
                    "Operator version": <OperatorVersion proxy={proxy} />,
                    Image: <Copyable text={proxy.image} />,
                    "Capability version": proxy.capabilityVersion ?? <None>Not reported</None>,
                    Replicas: `${readyCount(proxy.replicas)}, ${proxy.replicas.upToDate} on the latest template`,
                  }}
                />
              </Card>
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
