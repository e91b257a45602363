// Predicts what Taildeck's operator will do to the running proxies, by calling the same planners.

import { validateProxyClass } from "@taildeck/reconcile/class";
import { type Assumptions, type ClusterView, planProxies, viewOfSnapshot } from "@taildeck/reconcile/cluster";
import { changedLeaves, Label, type OperatorSettings } from "@taildeck/reconcile/common";
import { adoptableClaims, claimKey, claimRecords, oneClaimForEachName } from "@taildeck/reconcile/exposure";
import { kindOfParent, plannerOf, type Snapshot } from "@taildeck/reconcile/kinds";
import {
  activeDnsConfig,
  nameserverDeployment,
  updatedDeployment,
} from "@taildeck/reconcile/kinds/dns-config";
import { guardedNamespaceOf } from "@taildeck/reconcile/kinds/proxy-group-policy";
import {
  type AdmissionPolicy,
  type Deployment,
  isDeleting,
  normalizePodTemplate,
  type Pod,
  type PodTemplate,
  type StatefulSet,
} from "@taildeck/reconcile/kubernetes";
import { isGenerated } from "@taildeck/reconcile/official";
import { isPaused, parentOf, updatedStatefulSet, validityOf } from "@taildeck/reconcile/proxy";
import { cloneDeepWith, compact, difference, isPlainObject, range, sortBy, uniq } from "es-toolkit";

export interface RunningObjects extends Snapshot {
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
  /** The StatefulSets that it will leave alone, because their object is paused, is invalid or lacks its static endpoints. */
  untouched: StatefulSet[];
  /** The namespaces that have a ProxyGroupPolicy. */
  guarded: string[];
  /** The namespaces that have admission policies but no ProxyGroupPolicy any more, and so lose them. */
  unguarded: string[];
}

const maxFields = 5;

/** Turns lists of named items into maps, so that a changed path reads `env.PORT` and not only `env`. */
function listsByName(value: object): object {
  return cloneDeepWith(value, (list) =>
    Array.isArray(list) && list.every((item) => isPlainObject(item) && item.name)
      ? Object.fromEntries(list.map((item) => [item.name, listsByName(item)]))
      : undefined,
  );
}

/** Names the fields that differ. It leaves out their values, which may be secret. */
function differences(before: PodTemplate, after: PodTemplate): string {
  const fieldsOf = (template: PodTemplate) => listsByName(normalizePodTemplate(template));
  const leaves = changedLeaves(fieldsOf(before), fieldsOf(after), { wholeLists: true });
  const paths = leaves.map(({ path }) => path.join("."));
  const more = paths.length > maxFields ? ` and ${paths.length - maxFields} more` : "";
  return `changes ${paths.slice(0, maxFields).join(", ") || "the order of a list, or the selector"}${more}`;
}

function podsOf({ metadata, spec }: StatefulSet, cause: string): Restart[] {
  return range(spec.replicas ?? 1).map((ordinal) => ({ pod: `${metadata.name}-${ordinal}`, cause }));
}

function nameserverRestarts(running: RunningObjects, namespace: string): Restart[] {
  const current = running.deployments.find((each) => parentOf(each)?.type === "nameserver");
  const service = running.services?.find((each) => parentOf(each)?.type === "nameserver");
  const config = activeDnsConfig(running.dnsConfigs ?? [], service);
  if (!current || !config || isPaused(config)) return [];
  const next = updatedDeployment(current, nameserverDeployment(config, namespace));
  if (!next || next.spec.template === current.spec.template) return [];
  const cause = differences(current.spec.template, next.spec.template);
  return running.nameserverPods.map(({ metadata }) => ({ pod: metadata.name, cause }));
}

function admissionEffects({ proxyGroupPolicies = [], admissionPolicies }: RunningObjects) {
  const guarded = uniq(compact(proxyGroupPolicies.map(({ metadata }) => metadata.namespace)));
  const enforced = uniq(compact(admissionPolicies.filter(isGenerated).map(guardedNamespaceOf)));
  return { guarded, unguarded: difference(enforced, guarded) };
}

/** The operator begins by recording who holds each name that a group serves. Without that, a holder would pass for a duplicate. */
function viewAfterAdoption(running: RunningObjects, settings: OperatorSettings): ClusterView {
  const { proxyGroups = [], configMaps = [] } = running;
  const view = viewOfSnapshot(running, settings);
  const served = proxyGroups.flatMap((group) => adoptableClaims(group, view.entriesOn(group), view));
  const records = oneClaimForEachName(served, view).map((claim) => [
    claimKey(claim),
    claimRecords.write(claim),
  ]);
  const metadata = { name: "adopted", labels: { [Label.ledger]: "true" } };
  const ledger = { metadata, data: Object.fromEntries(records) };
  return viewOfSnapshot({ ...running, configMaps: [...configMaps, ledger] }, settings);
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

export function effectsOf(running: RunningObjects, settings: OperatorSettings): Effects {
  // A class's status supplies the checks that depend on the cluster, which are the ServiceMonitor CRD and node ports.
  const usable = (running.proxyClasses ?? []).filter(
    (each) =>
      !isDeleting(each) &&
      validityOf(each) !== "invalid" &&
      validateProxyClass(each, { readyClasses: [] }).length === 0,
  );
  const classes = new Map(usable.map((each) => [each.metadata.name, each]));
  const view = viewAfterAdoption(running, settings);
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
