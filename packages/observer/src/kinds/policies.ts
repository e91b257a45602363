import type { ProxyGroupPolicy } from "@taildeck/reconcile/crds/proxy-group-policy";
import { admissionName } from "@taildeck/reconcile/kinds/proxy-group-policy/admission";
import { diagnosePolicy, type Generated } from "@taildeck/reconcile/kinds/proxy-group-policy/health";
import { directions } from "@taildeck/reconcile/kinds/proxy-group-policy/rules";
import { sortBy } from "es-toolkit";
import { progress, type Snapshot } from "../sources/snapshot.ts";
import type { PolicyDetail } from "../views/policy.ts";
import type { Entry } from "./kind-rows.ts";
import { shownHealth } from "./verdict.ts";

function generatedAs(
  name: string,
  { caches: { admissionPolicies, admissionBindings } }: Snapshot,
): Generated | undefined {
  const isReadable = [admissionPolicies, admissionBindings].every(
    ({ lastContact, failure }) => lastContact && !failure,
  );
  return isReadable
    ? { policy: admissionPolicies.get(name), binding: admissionBindings.get(name) }
    : undefined;
}

/** The row lists every violation. The API hides those that a caller may not see. */
export function policyEntryOf(
  policy: ProxyGroupPolicy,
  before: Entry<PolicyDetail> | undefined,
  snapshot: Snapshot,
): Entry<PolicyDetail> {
  const { caches, indexes, operator, clock, unreadable } = snapshot;
  const { namespace = "", name, uid = "", creationTimestamp = "" } = policy.metadata;
  const policies = indexes.policiesIn(namespace);
  const generated = (rule: string) => generatedAs(rule, snapshot);
  const made = directions.flatMap((direction) =>
    Object.values(generated(admissionName(direction, namespace)) ?? {}),
  );
  const versions = new Set(
    [...policies, ...made].map((each) => `${each?.metadata.uid} ${each?.metadata.generation}`),
  );
  const stage = progress(before?.progress, versions, snapshot);
  const { verdict, enforced, groups, rules, violations } = diagnosePolicy(
    {
      policy,
      policies,
      generated,
      groupNamed: (group) => caches.proxyGroups.get(group),
      services: indexes.servicesOnGroupsIn(namespace),
      ingresses: indexes.ingressesOnGroupsIn(namespace),
      defaultLoadBalancer: operator.settings?.defaultLoadBalancer ?? false,
      changedAt: stage.changedAt,
    },
    clock,
  );
  return {
    progress: stage,
    row: {
      namespace,
      name,
      uid,
      health: shownHealth("ProxyGroupPolicy", policy, verdict, before?.row.health, snapshot),
      enforced: unreadable ? null : enforced,
      ingress: policy.spec.ingress ?? [],
      egress: policy.spec.egress ?? [],
      createdAt: creationTimestamp,
      groups,
      rules,
      violations: sortBy(violations, ["name", "kind"]),
    },
  };
}
