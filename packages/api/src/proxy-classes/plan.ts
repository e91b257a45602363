import type { KubeClient } from "@taildeck/kube/client";
import type { Informer } from "@taildeck/kube/informer";
import { haltedBy } from "@taildeck/observer/kinds/brakes";
import type { Observer } from "@taildeck/observer/observer";
import { hiddenIn } from "@taildeck/reconcile/class/secret-values";
import type { Draft } from "@taildeck/reconcile/class/yaml/read";
import type { ObjectReference } from "@taildeck/reconcile/kubernetes/objects";
import { customResourceDefinitions } from "@taildeck/reconcile/kubernetes/resources";
import type { KubeObject } from "@taildeck/reconcile/kubernetes/types";
import type { Preview } from "@taildeck/reconcile/preview/preview";
import { usersOfClass } from "@taildeck/reconcile/preview/users";
import { parentOf } from "@taildeck/reconcile/proxy/parent";
import { plainDraft } from "../planner/jobs.ts";
import type { Planner } from "../planner/planner.ts";

export interface PlanContext {
  kube: KubeClient;
  planner: Planner;
  observer: Pick<Observer, "cluster" | "namespace" | "operator" | "unreadable">;
}

/** Undefined if the console could never list them, which is not the same as there being none. */
function known<T extends KubeObject>(cache: Pick<Informer<T>, "lastContact" | "list">): T[] | undefined {
  return cache.lastContact > 0 ? cache.list() : undefined;
}

/** Every user of the class, whether or not the caller may see it. */
export function usersOf(observer: PlanContext["observer"], name: string): ObjectReference[] {
  const { cluster } = observer;
  return usersOfClass(name, {
    services: cluster.services.list(),
    ingresses: cluster.ingresses.list(),
    connectors: cluster.connectors.list(),
    peerRelays: cluster.peerRelays.list(),
    proxyGroups: cluster.proxyGroups.list(),
    settings: observer.operator().settings,
  });
}

async function hasServiceMonitorCrd({ kube }: PlanContext, drafts: Draft[]): Promise<boolean | undefined> {
  if (!drafts.some(({ proxyClass }) => proxyClass.spec.metrics?.serviceMonitor?.enable)) return undefined;
  // As for the operator, a failed lookup is no reason to refuse a class.
  return kube
    .get(customResourceDefinitions, { name: "servicemonitors.monitoring.coreos.com" })
    .then(Boolean, () => undefined);
}

/** Checks the drafts against the cluster, and runs the operator's planners on them. Nothing here is filtered by RBAC. */
export async function planDrafts(runtime: PlanContext, drafts: Draft[]): Promise<Preview> {
  const serviceMonitorCrd = await hasServiceMonitorCrd(runtime, drafts);
  const { cluster } = runtime.observer;
  const plan = await runtime.planner.run("plan", drafts.map(plainDraft), {
    ...runtime.observer.operator(),
    serviceMonitorCrd,
    haltedBy: known(cluster.pods) && known(cluster.secrets) && haltedBy(cluster, runtime.observer.operator()),
    proxyClasses: cluster.proxyClasses.list(),
    services: cluster.services.list(),
    ingresses: cluster.ingresses.list(),
    connectors: cluster.connectors.list(),
    peerRelays: known(cluster.peerRelays),
    proxyGroups: cluster.proxyGroups.list(),
    statefulSets: cluster.statefulSets.list(),
    tailnets: known(cluster.tailnets),
    priorityClasses: known(cluster.priorityClasses),
  });
  for (const { proxyClass, locate } of drafts) {
    for (const { field, name } of hiddenIn(proxyClass)) {
      const message = `The value of ${name} looked secret, so its revision does not hold it. Enter it again, or remove the entry.`;
      plan.errors.push(locate({ field, reason: "HiddenValue", message }));
    }
  }
  const isRelay = (statefulSet: KubeObject) => parentOf(statefulSet)?.type === "peerrelay";
  if (!known(cluster.peerRelays) && cluster.statefulSets.list().some(isRelay)) {
    plan.warnings.unshift({
      reason: "NotPreviewed",
      message:
        "PeerRelays run here but cannot be listed, so those that use this class may restart too. Grant the right to list peerrelays.",
    });
  }
  if (runtime.observer.unreadable) {
    plan.warnings.unshift({
      reason: "NotPreviewed",
      message: "The console cannot watch all of the cluster now, so more proxies may restart than it shows.",
    });
  }
  return plan;
}
