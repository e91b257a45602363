import { classUsers, type Planner, planProxies } from "../cluster/planner.ts";
import type { ClusterView } from "../cluster/view.ts";
import { Stamp } from "../common/names.ts";
import type { ProxyClass } from "../crds/proxy-class.ts";
import { allPlanners } from "../kinds/planners.ts";
import { annotationOf, isDeleting, type ObjectReference, referenceTo } from "../kubernetes/objects.ts";
import type { KubeObject, StatefulSet } from "../kubernetes/types.ts";
import {
  officialKeepsForeignKeys,
  type StatefulSetUpdate,
  stampStatefulSet,
  updatedStatefulSet,
} from "../proxy/stateful-set.ts";

/** A running proxy, and what the operator would make of it under a draft of its class. */
export interface PlannedProxy extends StatefulSetUpdate {
  proxyClass: ProxyClass;
  liveClass: ProxyClass | undefined;
  parent: ObjectReference;
  current: StatefulSet;
  ignoresClassConfig?: true;
  /** The objects whose traffic passes through it. */
  carries: ObjectReference[];
  /** The change waits for the end of a pause. */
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
    const planWith = (ignoresPauses: boolean) =>
      planProxies(planner, user, view, { classes: byName, isOfficial, ignoresPauses });
    const plan = planWith(true);
    if (plan.action !== "apply" || !plan.statefulSet) return [];
    const current = view.statefulSetIn(plan.layout);
    if (!current || isDeleting(current)) return [];

    // The official operator keeps other tools' labels and annotations, and does not record which came from the class.
    const lacksClassKeys =
      isOfficial && officialKeepsForeignKeys(current) && !annotationOf(current, Stamp.operatorVersion);
    const liveClass = view.sources.proxyClasses?.get(proxyClass.metadata.name);
    const stamped = lacksClassKeys ? stampStatefulSet(current, "", liveClass?.spec.statefulSet) : current;
    const parent = referenceTo(planner.kind.name, user);
    const withPauses = planWith(false);
    return {
      proxyClass,
      liveClass,
      parent,
      current,
      ...updatedStatefulSet(stamped, plan.statefulSet),
      ignoresClassConfig: plan.ignoresClassConfig,
      carries: planner.carriedBy?.(user, view) ?? [parent],
      isPaused: withPauses.action !== "apply" || !withPauses.statefulSet,
    };
  }

  return allPlanners.flatMap((planner) =>
    [...byName].flatMap(([name, proxyClass]) =>
      classUsers(planner, name, view).flatMap((user) => planUser(planner, user, proxyClass)),
    ),
  );
}
