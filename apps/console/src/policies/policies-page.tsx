"use client";

import type { PolicyRow } from "@taildeck/observer/views/policy";
import { uniq } from "es-toolkit";
import { api } from "@/api/client.ts";
import { healthColumns } from "@/kinds/columns.tsx";
import { KindList } from "@/kinds/kind-list.tsx";
import { routes } from "@/routes.ts";
import { sections } from "@/shell/sections.ts";
import { type Column, NameCell } from "@/table/data-table.tsx";
import { TagList } from "@/ui/layout.tsx";
import { None } from "@/ui/links.tsx";

const listed = (groups: string[]) => (groups.length > 0 ? <TagList texts={uniq(groups)} /> : <None />);

const columns: Column<PolicyRow>[] = [
  {
    header: "Policy",
    className: "md:w-48",
    cell: (policy) => (
      <NameCell href={routes.policy(policy)} name={policy.name}>
        in {policy.namespace}
      </NameCell>
    ),
  },
  ...healthColumns,
  { header: "Ingress groups", className: "w-44 max-sm:hidden", cell: ({ ingress }) => listed(ingress) },
  { header: "Egress groups", className: "w-44 max-xl:hidden", cell: ({ egress }) => listed(egress) },
];

export function PoliciesPage() {
  return (
    <KindList
      section={sections.policies}
      description="Which ProxyGroups a namespace may use. One without a policy may use them all."
      optionsFor={(input) => api.proxyGroupPolicies.list.queryOptions(input)}
      columns={columns}
      firstStep="Apply a ProxyGroupPolicy that lists groups in `spec.ingress` and `spec.egress`, in the namespace that it is to limit."
    />
  );
}
