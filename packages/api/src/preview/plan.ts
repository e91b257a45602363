import type { Informer, KubeClient } from "@taildeck/kube";
import { haltedBy, type Observer } from "@taildeck/observer";
import { hiddenIn } from "@taildeck/reconcile/class";
import type { Draft } from "@taildeck/reconcile/class/yaml";
import { isLedger, Label, Stamp } from "@taildeck/reconcile/common";
import { kindOfParent, proxyKinds, type Snapshot } from "@taildeck/reconcile/kinds";
import { endpointFactsOf } from "@taildeck/reconcile/kinds/proxy-group";
import {
  annotationOf,
  type KubeObject,
  keyOf,
  type Node,
  type ObjectReference,
  resources,
} from "@taildeck/reconcile/kubernetes";
import { type Preview, usersOfClass } from "@taildeck/reconcile/preview";
import { parentOf } from "@taildeck/reconcile/proxy";
import { type JobRunner, plainDraft } from "../worker/jobs.ts";

export interface PlanContext {
  kube: KubeClient;
  worker: JobRunner;
  observer: Pick<Observer, "cluster" | "namespace" | "operator" | "unreadable">;
}

/** Returns undefined if the cache has never been filled, which is not the same as an empty list. */
function known<T extends KubeObject>(cache: Pick<Informer<T>, "lastContact" | "list">): T[] | undefined {
  return cache.lastContact > 0 ? cache.list() : undefined;
}

/** The objects of every kind that has proxies. A kind that the console could never list is left out. */
function proxyOwnersIn({ cluster }: PlanContext["observer"]): Snapshot {
  return Object.fromEntries(
    proxyKinds.map(({ listName }) => [listName, known<KubeObject>(cluster[listName])]),
  );
}

/** Every user of the class, whether or not the caller may see it. */
export function usersOf(observer: PlanContext["observer"], name: string): ObjectReference[] {
  return usersOfClass(name, { ...proxyOwnersIn(observer), settings: observer.operator().settings });
}

/** Collects the objects that show what each ProxyGroup serves now: its ConfigMap, the ledger and certificate Secrets. */
function groupContentsIn(observer: PlanContext["observer"]): Snapshot {
  const { configMaps, secrets } = observer.cluster;
  // The official operator ignores a ledger that Taildeck has left behind.
  const readsLedger = observer.operator().flavor !== "official";
  return {
    configMaps: configMaps.list().filter((each) => parentOf(each) || (readsLedger && isLedger(each))),
    secrets: secrets.list().flatMap(({ metadata }) => (metadata.labels?.[Label.domain] ? { metadata } : [])),
  };
}

/** Whether a draft gives static endpoints to a group that the official operator wrote last. Without a node, that one stays as it is. */
function dependsOnNodes({ observer }: PlanContext, drafts: Draft[]): boolean {
  const isAdopted = ({ kind, name }: ObjectReference) => {
    const statefulSet = observer.cluster.statefulSets.get(keyOf({ namespace: observer.namespace, name }));
    return kind === "ProxyGroup" && statefulSet && !annotationOf(statefulSet, Stamp.operatorVersion);
  };
  return drafts.some(
    ({ proxyClass: { metadata, spec } }) =>
      spec.staticEndpoints && usersOf(observer, metadata.name).some(isAdopted),
  );
}

async function listNodes({ kube }: PlanContext): Promise<Node[] | undefined> {
  return (await kube.list(resources.nodes, {}, { transform: endpointFactsOf }).catch(() => undefined))?.items;
}

async function hasServiceMonitorCrd({ kube }: PlanContext, drafts: Draft[]): Promise<boolean | undefined> {
  if (!drafts.some(({ proxyClass }) => proxyClass.spec.metrics?.serviceMonitor?.enable)) return undefined;
  // As for the operator, a failed lookup is no reason to refuse a class.
  return kube
    .get(resources.customResourceDefinitions, { name: "servicemonitors.monitoring.coreos.com" })
    .then(Boolean, () => undefined);
}

/** Checks the drafts against the cluster, and runs the operator's planners on them. Nothing here is filtered by RBAC. */
export async function planDrafts(runtime: PlanContext, drafts: Draft[]): Promise<Preview> {
  const serviceMonitorCrd = await hasServiceMonitorCrd(runtime, drafts);
  const needsNodes = dependsOnNodes(runtime, drafts);
  const nodes = needsNodes ? await listNodes(runtime) : undefined;
  const { cluster } = runtime.observer;
  const owners = proxyOwnersIn(runtime.observer);
  const plan = await runtime.worker.run("plan", drafts.map(plainDraft), {
    ...runtime.observer.operator(),
    ...owners,
    ...groupContentsIn(runtime.observer),
    nodes,
    serviceMonitorCrd,
    haltedBy: known(cluster.pods) && known(cluster.secrets) && haltedBy(cluster, runtime.observer.operator()),
    proxyClasses: cluster.proxyClasses.list(),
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
  const notPreviewed = (message: string) => plan.warnings.unshift({ reason: "NotPreviewed", message });
  const running = new Set(cluster.statefulSets.list().map((each) => kindOfParent(parentOf(each))));
  for (const kind of proxyKinds) {
    if (kind.classNameOf && !owners[kind.listName] && running.has(kind))
      notPreviewed(
        `${kind.name}s run here but cannot be listed, so those that use this class may restart too. Grant the right to list ${kind.resource.plural}.`,
      );
  }
  if (needsNodes && !nodes)
    notPreviewed(
      "Nodes cannot be listed. A ProxyGroup that the official operator wrote last restarts only if its static endpoints match a node, so the preview goes by its status. Grant the right to list nodes.",
    );
  if (runtime.observer.unreadable)
    notPreviewed(
      "The console cannot watch all of the cluster now, so more proxies may restart than it shows.",
    );
  return plan;
}
