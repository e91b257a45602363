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
import { type Progress, progress } from "../sources/snapshot.ts";
import type { PolicyDetail } from "../views/policy.ts";
import type { Entry } from "./kind-rows.ts";
import type { Round } from "./round.ts";

function generatedAs(name: string, { caches }: Round): Generated | undefined {
  if (!ifReadable(caches.admissionPolicies) || !ifReadable(caches.admissionBindings)) return undefined;
  const [policy, binding] = [caches.admissionPolicies.get(name), caches.admissionBindings.get(name)];
  return { policy, binding, officialGroups: policy && officialGroupsOf(policy) };
}

const byNamespaceIfOnGroup: Indexer<KubeObject> = (object) => [
  annotationOf(object, Annotation.proxyGroup) && object.metadata.namespace,
];

/** The row lists every violation. The API hides those that a caller may not see. */
export function policyEntryOf(
  policy: ProxyGroupPolicy,
  before: Progress | undefined,
  round: Round,
): Entry<PolicyDetail> {
  const { caches, view, clock } = round;
  const { namespace = "", name, uid = "", creationTimestamp = "" } = policy.metadata;
  const policies = lookUp<ProxyGroupPolicy>(caches.proxyGroupPolicies, byNamespace, namespace);
  const generated = (rule: string) => generatedAs(rule, round);
  const made = directions.flatMap((direction) => {
    const found = generated(admissionName(direction, namespace));
    return [found?.policy, found?.binding];
  });
  const versions = new Set(
    [...policies, ...made].map((each) => `${each?.metadata.uid} ${each?.metadata.generation}`),
  );
  const stage = progress(before, versions, round);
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
    verdict,
    row: {
      namespace,
      name,
      uid,
      enforced,
      ingress: policy.spec.ingress ?? [],
      egress: policy.spec.egress ?? [],
      createdAt: creationTimestamp,
      groups,
      rules,
      violations: sortBy(violations, ["name", "kind"]),
    },
  };
}
