import { conditionOf } from "@taildeck/reconcile/kubernetes/conditions";
import { ConditionType } from "@taildeck/reconcile/names";
import { usersOfClass } from "@taildeck/reconcile/preview/users";
import { gitOpsManagerOf } from "@taildeck/reconcile/proxy-class/gitops";
import type { ProxyClass } from "@taildeck/reconcile/schemas/proxy-class";
import { placesOf } from "../access/places.ts";
import type { CallerContext } from "../context.ts";
import type { ObjectReference, ProxyClassSummary } from "../shapes/proxy-class.ts";

export interface ClassUsers {
  users: ObjectReference[];
  hasHiddenUsers: boolean;
}

export async function visibleUsers({ fleet, access }: CallerContext, name: string): Promise<ClassUsers> {
  const all = usersOfClass(name, {
    services: fleet.cluster.services.list(),
    proxyGroups: fleet.cluster.proxyGroups.list(),
    settings: fleet.operator().settings,
  });
  const users = await access.filter(all, placesOf);
  return { users, hasHiddenUsers: users.length < all.length };
}

function settingsOf({ spec: { statefulSet, ...others } }: ProxyClass): string[] {
  const { pod, ...metadata } = statefulSet ?? {};
  const { tailscaleContainer, tailscaleInitContainer, ...podFields } = pod ?? {};
  const groups = [others, metadata, podFields, tailscaleContainer, tailscaleInitContainer];
  return [...new Set(groups.flatMap((group) => Object.keys(group ?? {})))].sort();
}

export function summaryOf(
  { fleet }: CallerContext,
  proxyClass: ProxyClass,
  { users }: ClassUsers,
): ProxyClassSummary {
  const { name, generation, resourceVersion = "", creationTimestamp } = proxyClass.metadata;
  const condition = conditionOf(proxyClass, ConditionType.proxyClassReady);
  const verdict = condition?.observedGeneration === generation ? condition : undefined;
  return {
    name,
    resourceVersion,
    createdAt: creationTimestamp ?? null,
    ready: verdict ? verdict.status === "True" : null,
    message: verdict?.status === "False" ? verdict.message : null,
    isDefault: fleet.operator().settings?.defaultProxyClass === name,
    userCount: users.length,
    settings: settingsOf(proxyClass),
    gitOps: gitOpsManagerOf(proxyClass) ?? null,
  };
}
