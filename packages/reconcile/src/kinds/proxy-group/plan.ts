import { compact, isEqual, uniq, uniqBy } from "es-toolkit";
import { checkSpec, type Planner } from "../../cluster/planner.ts";
import { lookUp } from "../../cluster/sources.ts";
import type { ClusterView } from "../../cluster/view.ts";
import { findCause } from "../../common/cause.ts";
import { ConditionType, Label } from "../../common/names.ts";
import type { ProxyClass } from "../../crds/proxy-class.ts";
import { type ProxyGroup, replicaCountOf } from "../../crds/proxy-group.ts";
import { userKeyOf } from "../../exposure/egress/backing-service.ts";
import { adoptableClaims } from "../../exposure/tailscale-service/adoption.ts";
import { claimOwnerKey } from "../../exposure/tailscale-service/claims.ts";
import { conditionOf } from "../../kubernetes/conditions.ts";
import { type ObjectReference, parseKey, referenceTo } from "../../kubernetes/objects.ts";
import { namesIn } from "../../proxy/formats/ingress-routes.ts";
import { authProxyAccount, impersonates, isApiServerGroup } from "../../proxy/group/api-server.ts";
import { groupLayout } from "../../proxy/group/names.ts";
import { stateSecretIn } from "../../proxy/layout.ts";
import { groupParent } from "../../proxy/parent.ts";
import type { AcceptedSpec, Blocked, CommonBlocker, DesiredProxies } from "../../proxy/plan.ts";
import { tailnetOf } from "../../proxy/spec.ts";
import { proxyGroupKind } from "./kind.ts";
import { groupStatefulSet } from "./stateful-set.ts";
import { type EndpointsPlan, isFrozen, nodePortsOf, planStaticEndpoints } from "./static-endpoints.ts";
import { classViolation, groupViolation } from "./validate.ts";

export interface DesiredGroup extends DesiredProxies {
  /** If there is no `statefulSet`, its `problem` says why. */
  staticEndpoints: EndpointsPlan;
}

export type GroupBlocker =
  CommonBlocker | Blocked<"UnsuitableClass", { violation: string }> | Blocked<"AuthAccountMissing">;

/** A caller that may not list Nodes has to infer this. If the operator has failed although every replica has its port, it found no address. */
function seemsToLackAddresses(
  group: ProxyGroup,
  proxyClass: ProxyClass | undefined,
  view: ClusterView,
): boolean {
  const stored = view.sources.proxyClasses?.get(proxyClass?.metadata.name ?? "")?.spec.staticEndpoints;
  return (
    stored !== undefined &&
    isEqual(stored.nodePort.selector, proxyClass?.spec.staticEndpoints?.nodePort.selector) &&
    conditionOf(group, ConditionType.groupReady)?.reason === "ProxyGroupCreationFailed" &&
    view.childrenOf(groupParent(group.metadata.name)).services.length >= replicaCountOf(group)
  );
}

export function planGroupEndpoints(
  group: ProxyGroup,
  proxyClass: ProxyClass | undefined,
  view: ClusterView,
  isInUse = (nodePort: number) => lookUp(view.sources.services, nodePortsOf, String(nodePort)).length > 0,
): EndpointsPlan {
  const { settings, sources } = view;
  const listNodes = () =>
    sources.nodes?.list() ?? (seemsToLackAddresses(group, proxyClass, view) ? [] : undefined);
  return planStaticEndpoints({
    group,
    proxyClass,
    settings,
    current: view.statefulSetIn(groupLayout(group, settings.namespace)),
    replicas: view.replicas(group),
    services: view.childrenOf(groupParent(group.metadata.name)).services,
    nodes: proxyClass?.spec.staticEndpoints && listNodes(),
    isInUse,
  });
}

/** The operator calls this again with the node ports that it was really given. */
export function desiredGroup(
  group: ProxyGroup,
  spec: AcceptedSpec,
  staticEndpoints: EndpointsPlan,
  view: ClusterView,
): DesiredGroup {
  const { proxyClass } = spec;
  const { newPort, problem } = staticEndpoints;
  const { settings } = view;
  const layout = groupLayout(group, settings.namespace);
  const current = view.statefulSetIn(layout);
  return {
    ...spec,
    layout,
    staticEndpoints,
    statefulSet: isFrozen(current, problem)
      ? undefined
      : groupStatefulSet({ group, proxyClass, settings, current, newPort }),
    metrics: { parent: layout.parent, type: "proxygroup", statefulSetName: layout.name, proxyClass },
    stateSecret: (replica, recorded) =>
      stateSecretIn(layout, replica, recorded, { [Label.secretType]: "state" }),
  };
}

function isAuthAccountMissing(group: ProxyGroup, view: ClusterView): boolean {
  const { serviceAccounts } = view.sources;
  if (!impersonates(group)) return false;
  // A caller that may not list ServiceAccounts goes by what the operator has reported.
  if (!serviceAccounts) return findCause(group, "AuthAccountMissing") !== undefined;
  return !serviceAccounts.get(view.keyOf(authProxyAccount));
}

/** These go by the group's ConfigMap. An annotation only says what is asked for, which may never have been applied. */
const carriedByType: Record<
  ProxyGroup["spec"]["type"],
  (group: ProxyGroup, view: ClusterView) => ObjectReference[]
> = {
  ingress(group, view) {
    const names = [...namesIn(view.configMapOf(group))];
    const claims = [
      ...names.flatMap((name) => view.claim(tailnetOf(group), name) ?? []),
      ...adoptableClaims(group, view.entriesOn(group), view),
    ];
    return uniqBy(claims, claimOwnerKey).map(({ kind, holder }) => ({ kind, ...parseKey(holder) }));
  },
  egress(group, { egress }) {
    const backings = [...egress.entriesOn(group.metadata.name).keys()].map((name) =>
      egress.backingService(name),
    );
    return uniq(compact(backings).map(userKeyOf)).map((key) => ({ kind: "Service", ...parseKey(key) }));
  },
  "kube-apiserver": (group) => [referenceTo("ProxyGroup", group)],
};

export const proxyGroupPlanner: Planner<ProxyGroup, DesiredGroup | GroupBlocker> = {
  kind: proxyGroupKind,
  carriedBy: (group, view) => carriedByType[group.spec.type](group, view),
  irrelevantWarnings: (group) => [
    "PriorityClassErased",
    ...(isApiServerGroup(group) ? ["CannotForward", "WrongImage"] : []),
  ],

  plan(group, inputs) {
    const { view } = inputs;
    const spec = checkSpec(proxyGroupKind, group, inputs, compact([groupViolation(group)]));
    if (spec.action === "blocked") return spec;
    const violation = spec.proxyClass && classViolation(group, spec.proxyClass);
    if (violation) return { action: "blocked", reason: "UnsuitableClass", violation };
    if (isAuthAccountMissing(group, view)) return { action: "blocked", reason: "AuthAccountMissing" };
    const endpoints = planGroupEndpoints(group, spec.proxyClass, view);
    const newPort = inputs.isOfficial ? "(chosen at random)" : endpoints.newPort;
    return desiredGroup(group, spec, { ...endpoints, newPort }, view);
  },
};
