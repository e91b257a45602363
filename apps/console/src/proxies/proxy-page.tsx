"use client";

import { api } from "@/api/client.ts";
import { readyCount } from "@/health/counts.tsx";
import { NameLink, ReferenceLink } from "@/kinds/links.tsx";
import { ObjectPage } from "@/objects/object-page.tsx";
import { ReplicasCard } from "@/objects/replicas-card.tsx";
import { Copyable } from "@/ui/copy.tsx";
import { Card, Facts, None } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { OperatorVersion } from "./version.tsx";

export function ProxyPage() {
  return (
    <ObjectPage
      kind="Proxy"
      optionsFor={({ name }) => api.proxies.get.queryOptions({ name })}
      brakeOn={({ parent }) => parent}
    >
      {(proxy) => (
        <>
          {proxy.versionState === "absent" && (
            <Notice
              kind="info"
              title="The operator version is not recorded"
              text="This StatefulSet has no `tailscale.com/operator-last-version` annotation. Tailscale's operator does not write one; Taildeck adds it without restarting a Pod."
            />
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
    </ObjectPage>
  );
}
