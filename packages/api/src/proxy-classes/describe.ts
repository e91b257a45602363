import { countStatuses } from "@taildeck/observer";
import type { ProxyRow } from "@taildeck/observer/views";
import { gitOpsManagerOf } from "@taildeck/reconcile/class";
import { ConditionType } from "@taildeck/reconcile/common";
import type { ProxyClass } from "@taildeck/reconcile/crds";
import { severity } from "@taildeck/reconcile/health";
import { conditionOf, isDeleting } from "@taildeck/reconcile/kubernetes";
import { sortBy } from "es-toolkit";
import { usersOf } from "../preview/plan.ts";
import { visibleProxies } from "../queries/visible.ts";
import type { CallerContext } from "../runtime/context.ts";
import type { ProxyClassSummary } from "../shapes/proxy-class.ts";

export async function visibleClassUsers({ observer, access }: CallerContext, name: string) {
  const all = usersOf(observer, name);
  const users = await access.filter(all);
  return { users, hasHiddenUsers: users.length < all.length };
}

/** The proxies that the caller may see, by the name of their class, worst first. */
export async function proxiesByClass(ctx: CallerContext): Promise<Map<string | null, ProxyRow[]>> {
  const proxies = sortBy(await visibleProxies(ctx), [({ health }) => severity(health.status), "name"]);
  return Map.groupBy(proxies, ({ proxyClass }) => proxyClass);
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

/** The summary of a class, with the users and proxies that it counts. `byClass` is the result of `proxiesByClass`. */
export async function describeClass(
  ctx: CallerContext,
  proxyClass: ProxyClass,
  byClass: Map<string | null, ProxyRow[]>,
) {
  const { name, resourceVersion = "", creationTimestamp } = proxyClass.metadata;
  const { users, hasHiddenUsers } = await visibleClassUsers(ctx, name);
  const proxies = byClass.get(name) ?? [];
  return {
    name,
    resourceVersion,
    createdAt: creationTimestamp ?? null,
    ...readinessOf(proxyClass),
    isDefault: ctx.observer.operator().settings?.defaultProxyClass === name,
    users,
    userCount: users.length,
    hasHiddenUsers,
    proxies,
    proxyCounts: countStatuses(proxies),
    settings: settingsOf(proxyClass),
    gitOps: gitOpsManagerOf(proxyClass) ?? null,
  };
}
