"use client";

import type { HiddenEntries } from "@taildeck/api/shapes";
import { useQuery } from "@tanstack/react-query";
import { mapValues } from "es-toolkit";
import { ScrollText } from "lucide-react";
import { parseAsString } from "nuqs";
import { api } from "@/api/client.ts";
import { useSession } from "@/session/session.tsx";
import { FilterChip, FilterSearch, FilterSelect, IgnoredFilters } from "@/table/filters.tsx";
import { PagedTable } from "@/table/paged-table.tsx";
import { parseAsKeyOf, useList } from "@/table/use-list.ts";
import { Empty } from "@/ui/empty.tsx";
import { Page } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { actionLabels, columns, outcomeLooks } from "./columns.tsx";

const filterParsers = {
  q: parseAsString,
  actor: parseAsString,
  proxyClass: parseAsString,
  action: parseAsKeyOf(actionLabels),
  outcome: parseAsKeyOf(outcomeLooks),
};

const hiddenNotes: Record<HiddenEntries[number], string> = {
  signIns: "You see only your own sign-ins. The role taildeck-admin shows everyone's.",
  proxyClasses: "You see only your own changes to ProxyClasses. The role taildeck-viewer shows everyone's.",
};

export function AuditPage() {
  const { can } = useSession();
  const classes = useQuery(
    api.audit.proxyClasses.queryOptions({ limit: 1000 }, { enabled: can.listProxyClasses }),
  );
  const list = useList(filterParsers, (input) => api.audit.list.queryOptions(input));
  const classLabels = Object.fromEntries(
    classes.data?.items.map(({ name, deleted }) => [name, deleted ? `${name} (deleted)` : name]) ?? [],
  );
  const { items = [], hiddenEntries = [] } = list.query.data ?? {};
  return (
    <Page
      title="Audit log"
      description="Sign-ins, and every change to a ProxyClass, whether made here or elsewhere."
    >
      <IgnoredFilters parsers={filterParsers} />
      {hiddenEntries.length > 0 && (
        <Notice kind="info" title="Your role hides some entries">
          {hiddenEntries.map((kind) => hiddenNotes[kind]).join(" ")}
        </Notice>
      )}
      {items.some(({ actorKind }) => actorKind !== "user") && (
        <Notice kind="info" title="A change made outside the console names a tool, not a person">
          Kubernetes tells the console no more than that. The person is in the API server's audit log, if your
          cluster keeps one, or in Git for a GitOps tool.
        </Notice>
      )}
      <PagedTable
        what="entries"
        list={list}
        columns={columns}
        idOf={({ id }) => String(id)}
        isLog
        empty={
          <Empty
            icon={ScrollText}
            title={hiddenEntries.length > 0 ? "No entries that you may see" : "Nothing has been recorded yet"}
          />
        }
      >
        <FilterSearch label="Search users, tools and classes" {...list.bind("q")} />
        <FilterSelect
          label="ProxyClass"
          any="Any ProxyClass"
          choices={classLabels}
          {...list.bind("proxyClass")}
        />
        <FilterSelect label="Action" any="Any action" choices={actionLabels} {...list.bind("action")} />
        <FilterSelect
          label="Outcome"
          any="Any outcome"
          choices={mapValues(outcomeLooks, ({ label }) => label)}
          {...list.bind("outcome")}
        />
        <FilterChip {...list.bind("actor")} />
      </PagedTable>
    </Page>
  );
}
