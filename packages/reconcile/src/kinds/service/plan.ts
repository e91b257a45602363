import {
  type GroupDownBlocker,
  groupPauseScope,
  type IngressGroupPlan,
  planOnIngressGroup,
} from "../../cluster/on-group.ts";
import { checkSpec, type PlanInputs, type Planner } from "../../cluster/planner.ts";
import { type DesiredStandalone, irrelevantToStandalone, planStandalone } from "../../cluster/standalone.ts";
import type { ClusterView } from "../../cluster/view.ts";
import { ConditionType } from "../../common/names.ts";
import { backingServiceInUse, egressGroupOf } from "../../exposure/egress/backing-service.ts";
import { egressViolations } from "../../exposure/egress/validate.ts";
import { hostnameOf, intentOf, type ServiceIntent } from "../../exposure/service-intent.ts";
import { serviceViolations } from "../../exposure/service-validation.ts";
import { isTrue } from "../../kubernetes/conditions.ts";
import { isDeleting, keyOf } from "../../kubernetes/objects.ts";
import type { Service } from "../../kubernetes/types.ts";
import { serviceParent } from "../../proxy/parent.ts";
import type { Blocked, CommonBlocker, OnGroup, Removal, SpecBlocker } from "../../proxy/plan.ts";
import { pointsAtProxy, restorePatch } from "../../proxy/standalone/external-name.ts";
import type { StandaloneProxy } from "../../proxy/standalone/proxy.ts";
import { serviceKind } from "./kind.ts";

/** Egress has become ingress, and the proxy would forward to itself. `restore` is the patch that ends this, if one is known. */
type OwnAliasBlocker = Blocked<"AliasOfOwnProxy", { restore: object | undefined }>;

export type StandaloneServicePlan = { mode: "standalone"; intent: StandaloneIntent } & (
  | DesiredStandalone
  | CommonBlocker
  | OwnAliasBlocker
);

/** The group may still have no port left, which only the operator can tell. */
export type EgressGroupPlan = { mode: "haEgress" } & (
  | OnGroup
  | (SpecBlocker & { wrongType?: string })
  | Blocked<"GroupNotFound", { group: string }>
  | GroupDownBlocker
);

/** The Service asks for a proxy in a way that no mode can serve. */
export type InvalidModePlan = { mode: "invalid" } & SpecBlocker;

export type ServicePlan = StandaloneServicePlan | IngressGroupPlan | EgressGroupPlan | InvalidModePlan;

export type StandaloneIntent = Extract<ServiceIntent, { mode: "standalone" }>;

export function serviceProxy(service: Service, { direction, target }: StandaloneIntent): StandaloneProxy {
  return {
    role: `${direction}_service`,
    owner: service,
    parent: serviceParent(service),

    hostnames: [hostnameOf(service)],
    target,
  };
}

function planOwnProxy(service: Service, intent: StandaloneIntent, inputs: PlanInputs): StandaloneServicePlan {
  const { view } = inputs;
  const common = { mode: "standalone", intent } as const;
  const violations = serviceViolations(service);
  const { services } = view.childrenOf(serviceParent(service));
  const aliased = services.find(({ metadata }) => pointsAtProxy(service, metadata));
  if (aliased && intent.direction === "ingress" && violations.length === 0)
    return {
      ...common,
      action: "blocked",
      reason: "AliasOfOwnProxy",
      restore: restorePatch(service, aliased),
    };
  const spec = checkSpec(serviceKind, service, inputs, violations);
  if (spec.action === "blocked") return { ...common, ...spec };
  return { ...common, ...planStandalone(serviceKind, serviceProxy(service, intent), spec, view) };
}

/** Whether going to `group` means giving up a standalone proxy, or another group that has Pods. */
function isServedElsewhere(service: Service, group: string, view: ClusterView): boolean {
  const backing = backingServiceInUse(service, view.egress.backingServicesFor(keyOf(service.metadata)));
  if (!backing) return view.childrenOf(serviceParent(service)).statefulSets.length > 0;
  return egressGroupOf(backing) !== group && view.hasReadyBackend(keyOf(backing.metadata));
}

function planOnEgressGroup(service: Service, name: string, view: ClusterView): EgressGroupPlan {
  const blocked = { mode: "haEgress", action: "blocked" } as const;
  const group = view.group(name);
  const violations = egressViolations(service, group);
  const wrongType = group?.spec.type === "egress" ? undefined : group?.spec.type;
  if (violations.length) return { ...blocked, reason: "InvalidSpec", violations, wrongType };
  if (!group || isDeleting(group)) return { ...blocked, reason: "GroupNotFound", group: name };
  if (isServedElsewhere(service, name, view) && !isTrue(group, ConditionType.groupAvailable))
    return { ...blocked, reason: "GroupUnavailable", group: name };
  return { mode: "haEgress", action: "useGroup", group };
}

export const servicePlanner: Planner<Service, ServicePlan | Removal> = {
  kind: serviceKind,
  hasOwnProxies: (service, settings) => intentOf(service, settings).mode === "standalone",

  plan(service, inputs) {
    const intent = intentOf(service, inputs.view.settings);
    switch (intent.mode) {
      case "standalone":
        return planOwnProxy(service, intent, inputs);
      case "haEgress":
        return planOnEgressGroup(service, intent.group, inputs.view);
      case "invalid":
        return { mode: "invalid", action: "blocked", reason: "InvalidSpec", violations: [intent.problem] };
      case "haIngress":
      case "unmanaged": {
        const request = inputs.view.requestIn.Service(service);
        return request ? planOnIngressGroup(request, inputs) : { action: "remove" };
      }
    }
  },

  pauseScopeOf(service, view) {
    const holder = keyOf(service.metadata);
    const intent = intentOf(service, view.settings);
    const current = view.egress.backingServicesFor(holder).map(egressGroupOf);
    return groupPauseScope(
      { kind: "Service", holder },
      "group" in intent ? [intent.group, ...current] : current,
      view,
    );
  },

  irrelevantWarnings(service, settings) {
    const intent = intentOf(service, settings);
    return intent.mode === "standalone" ? irrelevantToStandalone(serviceProxy(service, intent)) : [];
  },
};
