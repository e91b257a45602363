// What would become of the running proxies under Taildeck, by the planners that its operator calls.

import { fieldChanges } from "@taildeck/reconcile/class/changed-fields";
import { validateProxyClass } from "@taildeck/reconcile/class/validate";
import type { Assumptions } from "@taildeck/reconcile/cluster/planner";
import { planProxies } from "@taildeck/reconcile/cluster/planner";
import type { ClusterView } from "@taildeck/reconcile/cluster/view";
import { viewOfSnapshot } from "@taildeck/reconcile/cluster/view";
import type { OperatorSettings } from "@taildeck/reconcile/common/settings";
import {
  activeDnsConfig,
  nameserverDeployment,
  updatedDeployment,
} from "@taildeck/reconcile/kinds/dns-config/nameserver";
import type { Snapshot } from "@taildeck/reconcile/kinds/planners";
import { plannerOf } from "@taildeck/reconcile/kinds/planners";
import { guardedNamespaceOf } from "@taildeck/reconcile/kinds/proxy-group-policy/admission";
import { kindOfParent } from "@taildeck/reconcile/kinds/table";
import { isDeleting } from "@taildeck/reconcile/kubernetes/objects";
import { normalizePodTemplate } from "@taildeck/reconcile/kubernetes/pod-template";
import type {
  AdmissionPolicy,
  Deployment,
  Pod,
  PodTemplate,
  StatefulSet,
} from "@taildeck/reconcile/kubernetes/types";
import { isGenerated } from "@taildeck/reconcile/official/admission";
import { validityOf } from "@taildeck/reconcile/proxy/class-selection";
import { parentOf } from "@taildeck/reconcile/proxy/parent";
import { isPaused } from "@taildeck/reconcile/proxy/pause";
import { updatedStatefulSet } from "@taildeck/reconcile/proxy/stateful-set";
import { cloneDeepWith, compact, difference, isPlainObject, range, sortBy, uniq } from "es-toolkit";

export interface Running extends Snapshot {
  statefulSets: StatefulSet[];
  deployments: Deployment[];
  nameserverPods: Pod[];
  admissionPolicies: AdmissionPolicy[];
}

export interface Restart {
  pod: string;
  cause: string;
}

export interface Effects {
  restarts: Restart[];
  /** The StatefulSets that Taildeck will write to. */
  adopted: StatefulSet[];
  /** Those that keep running untouched: paused, of an object that is not valid, or of a group without its static endpoints. */
  untouched: StatefulSet[];
  /** The namespaces that have a ProxyGroupPolicy. */
  guarded: string[];
  /** Those that have none, and so lose the admission policies that were left behind. */
  unguarded: string[];
}

const maxFields = 5;

/** So that a path says `env.PORT`, and not only `env`. */
function listsByName(value: object): object {
  return cloneDeepWith(value, (list) =>
    Array.isArray(list) && list.every((item) => isPlainObject(item) && item.name)
      ? Object.fromEntries(list.map((item) => [item.name, listsByName(item)]))
      : undefined,
  );
}

/** Without values, since a class's may be secret. */
function differences(...templates: [PodTemplate, PodTemplate]): string {
  const [before = {}, after = {}] = templates.map((each) => ({
    spec: listsByName(normalizePodTemplate(each)),
  }));
  const paths = fieldChanges(before, after).map(({ path }) => path.slice(1).join("."));
  const more = paths.length > maxFields ? ` and ${paths.length - maxFields} more` : "";
  return `changes ${paths.slice(0, maxFields).join(", ") || "the order of a list, or the selector"}${more}`;
}

function podsOf({ metadata, spec }: StatefulSet, cause: string): Restart[] {
  return range(spec.replicas ?? 1).map((ordinal) => ({ pod: `${metadata.name}-${ordinal}`, cause }));
}

function nameserverRestarts(running: Running, namespace: string): Restart[] {
  const current = running.deployments.find((each) => parentOf(each)?.type === "nameserver");
  const service = running.services?.find((each) => parentOf(each)?.type === "nameserver");
  const config = activeDnsConfig(running.dnsConfigs ?? [], service);
  const next =
    current &&
    config &&
    !isPaused(config) &&
    updatedDeployment(current, nameserverDeployment(config, namespace));
  if (!next || next.spec.template === current.spec.template) return [];
  const cause = differences(current.spec.template, next.spec.template);
  return running.nameserverPods.map(({ metadata }) => ({ pod: metadata.name, cause }));
}

function admissionEffects({ proxyGroupPolicies = [], admissionPolicies }: Running) {
  const guarded = uniq(compact(proxyGroupPolicies.map(({ metadata }) => metadata.namespace)));
  const enforced = uniq(compact(admissionPolicies.filter(isGenerated).map(guardedNamespaceOf)));
  return { guarded, unguarded: difference(enforced, guarded) };
}

/** The StatefulSet that Taildeck would make of a running one, if it would write to it at all. */
function fateOf(
  current: StatefulSet,
  view: ClusterView,
  assumptions: Assumptions,
): StatefulSet | "removed" | "untouched" {
  const parent = parentOf(current);
  const planner = plannerOf(kindOfParent(parent));
  if (!parent || !planner) return "untouched";
  const owner = view.ownerOf(planner.kind, parent);
  if (!owner) return planner.kind.isGarbageCollected ? "untouched" : "removed";
  const plan = planProxies(planner, owner, view, assumptions);
  switch (plan.action) {
    case "apply":
      return (plan.layout.name === current.metadata.name && plan.statefulSet) || "untouched";
    case "blocked":
      return "untouched";
    // The official operator leaves a proxy running when its Service moves onto a group.
    case "useGroup":
    case "remove":
      return "removed";
  }
}

export function effectsOf(running: Running, settings: OperatorSettings): Effects {
  // The official operator's verdict covers what depends on the cluster: the ServiceMonitor CRD and node ports.
  const usable = (running.proxyClasses ?? []).filter(
    (each) =>
      !isDeleting(each) &&
      validityOf(each) !== "invalid" &&
      validateProxyClass(each, { readyClasses: [] }).length === 0,
  );
  const classes = new Map(usable.map((each) => [each.metadata.name, each]));
  const view = viewOfSnapshot(running, settings);
  const restarts = nameserverRestarts(running, settings.namespace);
  const [adopted, untouched]: [StatefulSet[], StatefulSet[]] = [[], []];
  for (const current of running.statefulSets.filter((each) => !isDeleting(each))) {
    const fate = fateOf(current, view, { classes });
    if (fate === "untouched") untouched.push(current);
    else if (fate === "removed")
      restarts.push(...podsOf(current, "may be removed, since nothing asks for this proxy any more"));
    else {
      adopted.push(current);
      const update = updatedStatefulSet(current, fate);
      if (update.restarts)
        restarts.push(...podsOf(current, differences(current.spec.template, update.next.spec.template)));
    }
  }
  return { restarts: sortBy(restarts, ["pod"]), adopted, untouched, ...admissionEffects(running) };
}
