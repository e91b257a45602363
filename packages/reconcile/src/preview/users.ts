import { type Finding, podPath } from "../class/problem.ts";
import { classUsers } from "../cluster/planner.ts";
import { type ClusterView, viewOfSnapshot } from "../cluster/view.ts";
import type { OperatorSettings } from "../common/settings.ts";
import type { ProxyClass } from "../crds/proxy-class.ts";
import type { ProxyGroup } from "../crds/proxy-group.ts";
import { allPlanners, type Snapshot } from "../kinds/planners.ts";
import { proxyGroupPlanner } from "../kinds/proxy-group/plan.ts";
import { classViolation } from "../kinds/proxy-group/validate.ts";
import { type ObjectReference, referenceTo } from "../kubernetes/objects.ts";
import { isApiServerGroup } from "../proxy/group/api-server.ts";

/** These stand in while the operator's settings are unknown. They have no default class, so only objects that name a class use it. */
const assumedSettings: OperatorSettings = {
  version: "",
  namespace: "",
  clusterDomain: "",
  loginUrl: "",
  proxyImage: "",
  proxyTags: [],
  ingressClassName: "tailscale",
  defaultLoadBalancer: false,
};

export interface SnapshotWithSettings extends Snapshot {
  settings?: OperatorSettings;
}

export const viewOfCluster = (cluster: SnapshotWithSettings): ClusterView =>
  viewOfSnapshot(cluster, cluster.settings ?? assumedSettings);

/** The objects that name the class or get it by default. */
export function usersOfClass(name: string, cluster: SnapshotWithSettings): ObjectReference[] {
  const view = viewOfCluster(cluster);
  return allPlanners.flatMap((planner) =>
    classUsers(planner, name, view).map((user) => referenceTo(planner.kind.name, user)),
  );
}

function invalidForApiServer(group: ProxyGroup, proxyClass: ProxyClass): Finding[] {
  const violation = isApiServerGroup(group) && classViolation(group, proxyClass);
  const message = `The ProxyGroup "${group.metadata.name}" becomes invalid and stays as it is: ${violation}. Give it a class of its own.`;
  return violation ? [{ field: [...podPath], reason: "InvalidForAPIServer", message }] : [];
}

/** Drops the warnings that concern none of the class's users, if it has any, and adds one for each group that it breaks. */
export function warningsForUsers(warnings: Finding[], proxyClass: ProxyClass, view: ClusterView): Finding[] {
  const { name } = proxyClass.metadata;
  const broken = classUsers(proxyGroupPlanner, name, view).flatMap((group) =>
    invalidForApiServer(group, proxyClass),
  );
  if (warnings.length === 0) return broken;
  const irrelevant = allPlanners.flatMap((planner) =>
    classUsers(planner, name, view).map((user) => planner.irrelevantWarnings?.(user, view.settings) ?? []),
  );
  const concernsAUser = ({ reason }: Finding) =>
    irrelevant.length === 0 || irrelevant.some((reasons) => !reasons.includes(reason));
  return [...broken, ...warnings.filter(concernsAUser)];
}
