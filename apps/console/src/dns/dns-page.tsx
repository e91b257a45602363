"use client";

import type { DnsConfigRow, DnsRecordRow } from "@taildeck/observer/views";
import { useQuery } from "@tanstack/react-query";
import { Signpost } from "lucide-react";
import { api } from "@/api/client.ts";
import { Loaded } from "@/api/loaded.tsx";
import { BrakeNotice } from "@/brakes/brakes.tsx";
import { readyCount } from "@/health/counts.tsx";
import { Verdict } from "@/health/verdict.tsx";
import type { Column } from "@/table/data-table.tsx";
import { PagedTable } from "@/table/paged-table.tsx";
import { useList } from "@/table/use-list.ts";
import { Copyable, CopyableList } from "@/ui/copy.tsx";
import { Empty } from "@/ui/empty.tsx";
import { Card, Facts, Page } from "@/ui/layout.tsx";

export function DnsPage() {
  const query = useQuery(api.dns.configs.queryOptions({}));
  return (
    <Page title="DNS" description="The nameserver through which Pods resolve MagicDNS names.">
      <Loaded query={query} what="the DNSConfigs">
        {({ items }) =>
          items.length === 0 ? (
            <Empty
              icon={Signpost}
              title="No DNSConfig"
              text="Create one with `spec: {nameserver: {}}`, and Pods can reach egress targets by their ts.net names."
            />
          ) : (
            <>
              {items.map((config) => (
                <DnsConfig key={config.name} {...config} />
              ))}
              <Records />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

function DnsConfig({ name, health, nameserver }: DnsConfigRow) {
  return (
    <>
      <Verdict health={health}>
        <p className="mt-1 text-muted text-sm">DNSConfig {name}</p>
      </Verdict>
      <BrakeNotice kind="DNSConfig" name={name} />
      {nameserver && (
        <Card
          title="Nameserver"
          description="The cluster's DNS has to forward ts.net to this address. The console cannot see whether it does."
        >
          <Facts
            facts={{
              Address: nameserver.ip && <Copyable text={nameserver.ip} />,
              Replicas: readyCount(nameserver.replicas),
              Image: <Copyable text={nameserver.image} />,
            }}
          />
        </Card>
      )}
    </>
  );
}

const columns: Column<DnsRecordRow>[] = [
  { header: "Name", cell: ({ name }) => <Copyable text={name} /> },
  { header: "Addresses in the cluster", cell: ({ addresses }) => <CopyableList texts={addresses} /> },
];

function Records() {
  const list = useList({}, (range) => api.dns.records.queryOptions(range));
  return (
    <PagedTable
      title="Records"
      what="records"
      list={list}
      columns={columns}
      idOf={({ name }) => name}
      empty="There is a record for each standalone Ingress and each Service with `tailscale.com/tailnet-fqdn`, once its proxy is ready."
    />
  );
}
