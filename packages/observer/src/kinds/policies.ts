import { type Indexer, lookUp } from "@taildeck/reconcile/cluster";
import { Annotation } from "@taildeck/reconcile/common";
import type { ProxyGroupPolicy } from "@taildeck/reconcile/crds";
import {
  admissionName,
  diagnosePolicy,
  directions,
  type Generated,
} from "@taildeck/reconcile/kinds/proxy-group-policy";
import { annotationOf, type Ingress, type KubeObject, type Service } from "@taildeck/reconcile/kubernetes";
import { officialGroupsOf } from "@taildeck/reconcile/official";
import { sortBy } from "es-toolkit";
import { ifReadable } from "../sources/caches.ts";
import { byNamespace } from "../sources/lookups.ts";
import { progress, type Snapshot } from "../sources/snapshot.ts";
import type { PolicyDetail } from "../views/policy.ts";
import type { Entry } from "./kind-rows.ts";
import { shownHealth } from "./verdict.ts";

function generatedAs(name: string, { caches }: Snapshot): Generated | undefined {
  const [policies, bindings] = [
    ifReadable(caches.admissionPolicies),
    ifReadable(caches.admissionBindings),
  ] as const;
  const policy = policies?.get(name);
  return (
    policies &&
    bindings && { policy, binding: bindings.get(name), officialGroups: policy && officialGroupsOf(policy) }
  );
}

const byNamespaceIfOnGroup: Indexer<KubeObject> = (object) => [
  annotationOf(object, Annotation.proxyGroup) && object.metadata.namespace,
];

/** The row lists every violation. The API hides those that a caller may not see. */
export function policyEntryOf(
  policy: ProxyGroupPolicy,
  before: Entry<PolicyDetail> | undefined,
  snapshot: Snapshot,
): Entry<PolicyDetail> {
  const { caches, view, clock, unreadable } = snapshot;
  const { namespace = "", name, uid = "", creationTimestamp = "" } = policy.metadata;
  const policies = lookUp<ProxyGroupPolicy>(caches.proxyGroupPolicies, byNamespace, namespace);
  const generated = (rule: string) => generatedAs(rule, snapshot);
  const made = directions.flatMap((direction) => {
    const found = generated(admissionName(direction, namespace));
    return [found?.policy, found?.binding];
  });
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
      services: lookUp<Service>(caches.services, byNamespaceIfOnGroup, namespace),
      ingresses: lookUp<Ingress>(caches.ingresses, byNamespaceIfOnGroup, namespace),
      defaultLoadBalancer: view.settings.defaultLoadBalancer,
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
