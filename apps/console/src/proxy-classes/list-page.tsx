"use client";

import type { ProxyClassSummary } from "@taildeck/api/shapes";
import { Plus, SlidersHorizontal, Upload } from "lucide-react";
import { api } from "@/api/client.ts";
import { routes } from "@/kinds/routes.ts";
import { nameColumn } from "@/objects/columns.tsx";
import { useSession } from "@/session/session.tsx";
import type { Column } from "@/table/data-table.tsx";
import { PagedTable } from "@/table/paged-table.tsx";
import { useList } from "@/table/use-list.ts";
import { LinkButton } from "@/ui/button.tsx";
import { Empty } from "@/ui/empty.tsx";
import { None, Page, TagList } from "@/ui/layout.tsx";
import { plural } from "@/ui/prose.tsx";
import { Ago } from "@/ui/time.tsx";
import { DeletedClasses } from "./deleted-classes.tsx";
import { whyForbidden } from "./review/permission.ts";
import { ClassStatusBadge } from "./users.tsx";

const columns: Column<ProxyClassSummary>[] = [
  nameColumn("ProxyClass", "md:w-1/4", ({ isDefault, gitOps }) =>
    [isDefault && "The operator's default", gitOps && `Managed by ${gitOps}`].filter(Boolean).join(" · "),
  ),
  { header: "Status", className: "w-48", cell: (proxyClass) => <ClassStatusBadge {...proxyClass} /> },
  {
    header: "Sets",
    className: "max-md:hidden",
    cell({ settings, ready, message }) {
      if (ready === false) return <p className="line-clamp-2 text-down">{message}</p>;
      return settings.length > 0 ? <TagList texts={settings} /> : <None>Nothing</None>;
    },
  },
  {
    header: "Used by",
    className: "w-28 max-sm:hidden",
    cell({ userCount, hasHiddenUsers }) {
      if (userCount === 0) return <None>{hasHiddenUsers ? "Your role hides these" : "Nothing"}</None>;
      return `${hasHiddenUsers ? "More than " : ""}${plural(userCount, "proxy", "proxies")}`;
    },
  },
  {
    header: "Age",
    className: "w-28 text-muted max-xl:hidden",
    cell: ({ createdAt }) => createdAt && <Ago at={createdAt} bare />,
  },
];

export function ProxyClassesPage() {
  const cannotCreate = whyForbidden(useSession().can.createProxyClasses, "create");
  const list = useList({}, (range) => api.proxyClasses.list.queryOptions(range));
  const actions = (
    <>
      <LinkButton
        href={routes.newProxyClass({ template: "import", view: "yaml" })}
        disabledReason={cannotCreate}
      >
        <Upload />
        Import
      </LinkButton>
      <LinkButton href={routes.newProxyClass()} variant="primary" disabledReason={cannotCreate}>
        <Plus />
        New ProxyClass
      </LinkButton>
    </>
  );
  const empty = (
    <Empty
      icon={SlidersHorizontal}
      title="No ProxyClasses yet"
      action={
        <LinkButton href={routes.newProxyClass()} disabledReason={cannotCreate}>
          Start from a template
        </LinkButton>
      }
    >
      Proxies run with the operator's defaults until a class overrides them.
    </Empty>
  );
  return (
    <Page
      title="ProxyClasses"
      description="Overrides for proxies' Pods. Every change is previewed before it is saved."
      actions={actions}
    >
      <PagedTable what="ProxyClasses" list={list} columns={columns} idOf={({ name }) => name} empty={empty} />
      <DeletedClasses />
    </Page>
  );
}
