import { conditionOf } from "@taildeck/reconcile/kubernetes/conditions";
import { annotationOf, isDeleting } from "@taildeck/reconcile/kubernetes/objects";
import { Annotation, ConditionType } from "@taildeck/reconcile/names";
import { referenceTo, usersOfClass } from "@taildeck/reconcile/preview/users";
import { classNameOfParent } from "@taildeck/reconcile/proxy/class-selection";
import { gitOpsManagerOf } from "@taildeck/reconcile/proxy-class/gitops";
import type { ProxyClass } from "@taildeck/reconcile/schemas/proxy-class";
import { placesOf } from "../access/places.ts";
import type { CallerContext } from "../context.ts";
import type { Fleet } from "../fleet/fleet.ts";
import { fallbackSettings } from "../fleet/operator.ts";
import type { ObjectReference, ProxyClassSummary } from "../shapes/proxy-class.ts";

export interface ClassUsers {
  users: ObjectReference[];
  hasHiddenUsers: boolean;
}

/** The official operator gives these proxies of their own, and the console runs beside it too. */
function ingressesUsing(name: string, fleet: Fleet): ObjectReference[] {
  const { settings } = fleet.operator();
  return fleet.cluster.ingresses
    .list()
    .filter(({ spec }) => spec.ingressClassName === (settings ?? fallbackSettings).ingressClassName)
    .filter((ingress) => !isDeleting(ingress) && !annotationOf(ingress, Annotation.proxyGroup))
    .filter((ingress) => classNameOfParent(ingress, settings ?? {}) === name)
    .map((ingress) => referenceTo("Ingress", ingress));
}

export async function visibleUsers({ fleet, access }: CallerContext, name: string): Promise<ClassUsers> {
  const all = usersOfClass(name, {
    services: fleet.cluster.services.list(),
    proxyGroups: fleet.cluster.proxyGroups.list(),
    settings: fleet.operator().settings,
  }).concat(ingressesUsing(name, fleet));
  const users = await access.filter(all, placesOf);
  return { users, hasHiddenUsers: users.length < all.length };
}

function settingsOf({ spec: { statefulSet, ...others } }: ProxyClass): string[] {
  const { pod, ...metadata } = statefulSet ?? {};
  const { tailscaleContainer, tailscaleInitContainer, ...podFields } = pod ?? {};
  const groups = [others, metadata, podFields, tailscaleContainer, tailscaleInitContainer];
  return [...new Set(groups.flatMap((group) => Object.keys(group ?? {})))].sort();
}

function readinessOf(proxyClass: ProxyClass): Pick<ProxyClassSummary, "ready" | "message"> {
  const { generation, finalizers = [] } = proxyClass.metadata;
  if (isDeleting(proxyClass)) {
    const message = `It is being deleted, and waits for ${finalizers.join(", ")}. Check that the controller behind each finalizer runs.`;
    return { ready: false, message };
  }
  const condition = conditionOf(proxyClass, ConditionType.proxyClassReady);
  if (!condition || condition.observedGeneration !== generation) return { ready: null, message: null };
  return {
    ready: condition.status === "True",
    message: condition.status === "False" ? condition.message : null,
  };
}

export function summaryOf(
  { fleet }: CallerContext,
  proxyClass: ProxyClass,
  { users }: ClassUsers,
): ProxyClassSummary {
  const { name, resourceVersion = "", creationTimestamp } = proxyClass.metadata;
  return {
    name,
    resourceVersion,
    createdAt: creationTimestamp ?? null,
    ...readinessOf(proxyClass),
    isDefault: fleet.operator().settings?.defaultProxyClass === name,
    userCount: users.length,
    settings: settingsOf(proxyClass),
    gitOps: gitOpsManagerOf(proxyClass) ?? null,
  };
}
