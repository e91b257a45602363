"use client";

import type { PolicyDetail } from "@taildeck/observer/views/policy";
import type { AdmissionRule, AllowedGroup } from "@taildeck/reconcile/health/health";
import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client.ts";
import { stateColumn } from "@/kinds/columns.tsx";
import { KindPage } from "@/kinds/kind-page.tsx";
import { HiddenNote } from "@/session/hidden.tsx";
import { sections } from "@/shell/sections.ts";
import { type Column, TableCard } from "@/table/data-table.tsx";
import { Copyable } from "@/ui/copy.tsx";
import { NameLink, ReferenceLink } from "@/ui/links.tsx";

const directionColumn: Column<Pick<AllowedGroup, "direction">> = {
  header: "For",
  className: "w-20",
  cell: ({ direction }) => direction,
};

const groupColumns: Column<AllowedGroup>[] = [
  {
    header: "ProxyGroup",
    cell: ({ name, state }) => (state === "missing" ? name : <NameLink to="proxyGroup" name={name} />),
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

export function PolicyPage({ namespace, name }: { namespace: string; name: string }) {
  const query = useQuery(api.proxyGroupPolicies.get.queryOptions({ namespace, name }));
  return (
    <KindPage
      section={sections.policies}
      kind="ProxyGroupPolicy"
      namespace={namespace}
      name={name}
      query={query}
    >
      {({ groups, rules, violations, moreViolations, hidden }) => (
        <>
          <TableCard
            title="Violations"
            description={`Admission checks only writes, so what was there before the policy keeps serving.${moreViolations > 0 ? ` These are the first ${violations.length} of ${violations.length + moreViolations}.` : ""}`}
            columns={violationColumns}
            items={violations}
            idOf={(each) => `${each.kind} ${each.name}`}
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
    </KindPage>
  );
}
