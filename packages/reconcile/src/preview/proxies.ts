import type { Planner } from "../cluster/planner.ts";
import { classUsers, planProxies } from "../cluster/planner.ts";
import type { ClusterView } from "../cluster/view.ts";
import type { ProxyClass } from "../crds/proxy-class.ts";
import { allPlanners } from "../kinds/planners.ts";
import type { ObjectReference } from "../kubernetes/objects.ts";
import { isDeleting, referenceTo } from "../kubernetes/objects.ts";
import type { KubeObject, StatefulSet } from "../kubernetes/types.ts";

/** A running proxy, and what the operator would make of it under one of the classes in question. */
export interface PlannedProxy {
  proxyClass: ProxyClass;
  parent: ObjectReference;
  current: StatefulSet;
  desired: StatefulSet;
  ignoresClassConfig: boolean;
  /** The objects whose traffic passes through it. */
  carries: ObjectReference[];
  /** The change waits until it is resumed. */
  isPaused: boolean;
}

/** Plans the running proxies of the users of `classes`, and leaves out those that the operator would leave alone. */
export function planClassUsers(
  classes: ProxyClass[],
  view: ClusterView,
  isOfficial: boolean,
): PlannedProxy[] {
  const byName = new Map(classes.map((proxyClass) => [proxyClass.metadata.name, proxyClass]));

  function planUser(planner: Planner, user: KubeObject, proxyClass: ProxyClass): PlannedProxy | [] {
    const planWith = (ignoresPauses: boolean) => {
      const plan = planProxies(planner, user, view, { classes: byName, isOfficial, ignoresPauses });
      return plan.action === "apply" && plan.statefulSet ? plan : undefined;
    };
    const now = planWith(false);
    const plan = now ?? planWith(true);
    const current = plan && view.statefulSetIn(plan.layout);
    if (!plan?.statefulSet || !current || isDeleting(current)) return [];
    const parent = referenceTo(planner.kind.name, user);
    return {
      proxyClass,
      parent,
      current,
      desired: plan.statefulSet,
      ignoresClassConfig: plan.ignoresClassConfig ?? false,
      carries: planner.carriedBy?.(user, view) ?? [parent],
      isPaused: !now,
    };
  }

  return allPlanners.flatMap((planner) =>
    [...byName].flatMap(([name, proxyClass]) =>
      classUsers(planner, name, view).flatMap((user) => planUser(planner, user, proxyClass)),
    ),
  );
}
