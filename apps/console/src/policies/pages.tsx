"use client";

import type { PolicyDetail, PolicyRow } from "@taildeck/observer/views";
import type { AdmissionRule, AllowedGroup } from "@taildeck/reconcile/browser";
import { uniq } from "es-toolkit";
import { api } from "@/api/client.ts";
import { HiddenNote } from "@/kinds/hidden.tsx";
import { NameLink, ReferenceLink } from "@/kinds/links.tsx";
import { referenceKey } from "@/kinds/routes.ts";
import { healthColumns, nameColumn, stateColumn } from "@/objects/columns.tsx";
import { ObjectListPage } from "@/objects/list-page.tsx";
import { ObjectPage } from "@/objects/object-page.tsx";
import { type Column, TableCard } from "@/table/data-table.tsx";
import { Copyable } from "@/ui/copy.tsx";
import { None, TagList } from "@/ui/layout.tsx";

const listed = (groups: string[]) => (groups.length > 0 ? <TagList texts={uniq(groups)} /> : <None />);

const columns: Column<PolicyRow>[] = [
  { ...nameColumn("ProxyGroupPolicy", "md:w-48", ({ namespace }) => `in ${namespace}`), header: "Policy" },
  ...healthColumns,
  { header: "Ingress groups", className: "w-44 max-sm:hidden", cell: ({ ingress }) => listed(ingress) },
  { header: "Egress groups", className: "w-44 max-xl:hidden", cell: ({ egress }) => listed(egress) },
];

export function PoliciesPage() {
  return (
    <ObjectListPage
      kind="ProxyGroupPolicy"
      description="Which ProxyGroups a namespace may use. One without a policy may use them all."
      optionsFor={(input) => api.proxyGroupPolicies.list.queryOptions(input)}
      columns={columns}
      firstStep="Apply a ProxyGroupPolicy that lists groups in `spec.ingress` and `spec.egress`, in the namespace that it is to limit."
    />
  );
}

const directionColumn: Column<Pick<AllowedGroup, "direction">> = {
  header: "For",
  className: "w-20",
  cell: ({ direction }) => direction,
};

const groupColumns: Column<AllowedGroup>[] = [
  {
    header: "ProxyGroup",
    cell: ({ name, state }) => (state === "missing" ? name : <NameLink kind="ProxyGroup" name={name} />),
  },
  directionColumn,
  stateColumn({
    usable: { status: "Healthy", label: "Exists" },
    missing: { status: "Unknown", label: "Does not exist" },
    "wrong-type": { status: "Degraded", label: "Of another type" },
  }),
];

const ruleColumns: Column<AdmissionRule>[] = [
  { header: "Name", cell: ({ name }) => <Copyable text={name} /> },
  stateColumn({
    enforced: { status: "Healthy", label: "Enforced" },
    missing: { status: "Down", label: "Missing" },
    unbound: { status: "Down", label: "Not bound" },
    differs: { status: "Degraded", label: "Differs" },
    unknown: { status: "Unknown", label: "Unknown" },
  }),
];

const violationColumns: Column<PolicyDetail["violations"][number]>[] = [
  { header: "Object", cell: (reference) => <ReferenceLink reference={reference} /> },
  { header: "Names the group", cell: ({ proxyGroup }) => proxyGroup },
];

export function PolicyPage() {
  return (
    <ObjectPage
      kind="ProxyGroupPolicy"
      optionsFor={(object) => api.proxyGroupPolicies.get.queryOptions(object)}
    >
      {({ groups, rules, violations, moreViolations, hidden }) => (
        <>
          <TableCard
            title="Violations"
            description={`Admission checks only writes, so what was there before the policy keeps serving.${moreViolations > 0 ? ` These are the first ${violations.length} of ${violations.length + moreViolations}.` : ""}`}
            columns={violationColumns}
            items={violations}
            idOf={referenceKey}
            empty={`No Service or Ingress ${hidden.length > 0 ? "that you may see " : ""}names another group.`}
          />
          <HiddenNote hidden={hidden} />
          <div className="grid items-start gap-5 lg:grid-cols-2">
            <TableCard
              title="Allowed groups"
              description="By all of the namespace's policies together."
              columns={groupColumns}
              items={groups}
              idOf={(group) => `${group.direction} ${group.name}`}
              empty="The namespace may use no ProxyGroup."
            />
            <TableCard
              title="Admission rules"
              description="Each is a ValidatingAdmissionPolicy with its binding."
              columns={ruleColumns}
              items={rules}
              idOf={({ direction }) => direction}
              empty="There are none."
            />
          </div>
        </>
      )}
    </ObjectPage>
  );
}
