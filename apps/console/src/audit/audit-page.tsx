"use client";

import type { AuditEntry } from "@taildeck/api/shapes/audit";
import { useQuery } from "@tanstack/react-query";
import { ScrollText } from "lucide-react";
import { parseAsString, parseAsStringLiteral } from "nuqs";
import { api } from "@/api/client.ts";
import { StatusLabel } from "@/health/status.tsx";
import { routes } from "@/routes.ts";
import { useSession } from "@/session/session.tsx";
import { type Column, Subline } from "@/table/data-table.tsx";
import { FilterSelect } from "@/table/filters.tsx";
import { TablePanel } from "@/table/paged-table.tsx";
import { useFilters } from "@/table/use-filters.ts";
import { useList } from "@/table/use-list.ts";
import { Empty } from "@/ui/empty.tsx";
import { SearchInput } from "@/ui/inputs.tsx";
import { Page, TextLink } from "@/ui/layout.tsx";
import { Ago, formatMoment } from "@/ui/time.tsx";
import { actionLabels, actions } from "./actions.ts";

const filterParsers = {
  actor: parseAsString,
  proxyClass: parseAsString,
  action: parseAsStringLiteral(actions),
};

const outcomes = {
  succeeded: { status: "Healthy", label: "Succeeded" },
  denied: { status: "Down", label: "Denied" },
  conflict: { status: "Degraded", label: "Conflict" },
} as const;

const columns: Column<AuditEntry>[] = [
  {
    header: "When",
    className: "w-44 max-sm:hidden",
    cell: ({ at }) => (
      <>
        <Ago at={at} />
        <Subline>{formatMoment(at)}</Subline>
      </>
    ),
  },
  {
    header: "Who",
    className: "w-1/4",
    cell: ({ actor, source }) => (
      <>
        <p className="font-medium">{actor}</p>
        <Subline>{source === "cluster" && "Outside the console"}</Subline>
      </>
    ),
  },
  {
    header: "What",
    cell: ({ action, proxyClass, revision, changedFields }) => (
      <>
        {actionLabels[action]}{" "}
        {proxyClass && (
          <TextLink
            href={routes.proxyClass(proxyClass, { tab: "revisions", revision: revision?.toString() })}
          >
            {proxyClass}
            {revision !== null && ` #${revision}`}
          </TextLink>
        )}
        <Subline>{changedFields.join(", ")}</Subline>
      </>
    ),
  },
  { header: "Outcome", className: "w-30", cell: ({ outcome }) => <StatusLabel {...outcomes[outcome]} /> },
];

export function AuditPage() {
  const { filters, set, input, clear } = useFilters(filterParsers);
  const { can } = useSession();
  const classes = useQuery(
    api.proxyClasses.list.queryOptions({ limit: 1000 }, { enabled: can.listProxyClasses }),
  );
  const list = useList((range) => api.audit.list.queryOptions({ ...input, ...range }));
  return (
    <Page
      title="Audit log"
      description="Sign-ins, and every change to a ProxyClass, whether made here or elsewhere."
    >
      <TablePanel
        what="entries"
        list={list}
        columns={columns}
        idOf={({ id }) => String(id)}
        onClearFilters={clear}
        flowing
        empty={<Empty icon={ScrollText} title="Nothing has been recorded yet" />}
      >
        <SearchInput
          label="Exact user or field manager"
          value={filters.actor ?? ""}
          onChange={(actor) => set({ actor: actor || null })}
        />
        <FilterSelect
          label="ProxyClass"
          any="Any ProxyClass"
          value={filters.proxyClass}
          choices={classes.data?.items.map(({ name }) => name) ?? []}
          onChange={(proxyClass) => set({ proxyClass })}
        />
        <FilterSelect
          label="Action"
          any="Any action"
          value={filters.action}
          choices={actions}
          describe={(action) => actionLabels[action]}
          onChange={(action) => set({ action })}
        />
      </TablePanel>
    </Page>
  );
}
