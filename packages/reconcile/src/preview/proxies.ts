import { conditionOf } from "../kubernetes/conditions.ts";
import { isDeleting } from "../kubernetes/objects.ts";
import type { Service, StatefulSet } from "../kubernetes/types.ts";
import { ConditionType, defaultTailnet } from "../names.ts";
import { classNameOfGroup, classNameOfParent } from "../proxy/class-selection.ts";
import { groupParent, parentKey, parentKeysOf, serviceParent } from "../proxy/parent.ts";
import { tailnetOf } from "../proxy-group/names.ts";
import { groupStatefulSet } from "../proxy-group/stateful-set.ts";
import { newTailscaledPort } from "../proxy-group/static-endpoints.ts";
import { groupViolation, isSupportedGroup } from "../proxy-group/validate.ts";
import type { ProxyClass } from "../schemas/proxy-class.ts";
import type { ProxyGroup } from "../schemas/proxy-group.ts";
import type { Tailnet } from "../schemas/tailnet.ts";
import { intentOf } from "../service/intent.ts";
import { serviceViolations } from "../service/validate.ts";
import type { OperatorSettings } from "../settings.ts";
import { serviceProxy } from "../standalone/proxy.ts";
import { standaloneStatefulSet } from "../standalone/stateful-set.ts";
import { type ObjectReference, referenceTo } from "./users.ts";

export interface Workloads {
  /** Which operator runs them. */
  flavor: "taildeck" | "official" | "none";
  services: Service[];
  proxyGroups: ProxyGroup[];
  /** Those in the operator's namespace. */
  statefulSets: StatefulSet[];
  tailnets?: Tailnet[];
}

/** A running proxy, and what the operator would make of it under one of the classes in question. */
export interface PlannedProxy {
  proxyClass: ProxyClass;
  parent: ObjectReference;
  current: StatefulSet;
  desired: StatefulSet;
  /** The Services whose traffic passes through it. */
  carries: ObjectReference[];
}

/** Runs the operator's planners for the users of `classes`, except for those that it would leave alone. */
export function planProxies(
  classes: ProxyClass[],
  workloads: Workloads,
  settings: OperatorSettings,
): PlannedProxy[] {
  const classesByName = new Map<string | undefined, ProxyClass>(
    classes.map((each) => [each.metadata.name, each]),
  );
  const running = new Map(
    workloads.statefulSets
      .filter((statefulSet) => !isDeleting(statefulSet))
      .flatMap((statefulSet) => parentKeysOf(statefulSet).map((key) => [key, statefulSet] as const)),
  );
  const services = workloads.services
    .filter((service) => !isDeleting(service))
    .map((service) => ({ service, intent: intentOf(service, settings) }));
  const members = Map.groupBy(services, ({ intent }) => ("group" in intent ? intent.group : undefined));

  const standalone = services.flatMap(({ service, intent }) => {
    const proxyClass = classesByName.get(classNameOfParent(service, settings));
    const current = running.get(parentKey(serviceParent(service)));
    if (intent.mode !== "standalone" || !proxyClass || !current || serviceViolations(service).length > 0)
      return [];
    const desired = standaloneStatefulSet({
      proxy: serviceProxy(service, intent, settings),
      name: current.metadata.name,
      proxyClass,
      settings,
    });
    const parent = referenceTo("Service", service);
    return { proxyClass, parent, current, desired, carries: [parent] };
  });

  const groups = workloads.proxyGroups.flatMap((group) => {
    const { name } = group.metadata;
    const proxyClass = classesByName.get(classNameOfGroup(group, settings));
    const current = running.get(parentKey(groupParent(name)));
    if (!proxyClass || !current || isHeldBack(group, proxyClass, workloads.tailnets)) return [];
    const newPort = workloads.flavor === "official" ? "(chosen at random)" : newTailscaledPort(group);
    const mode = group.spec.type === "ingress" ? "haIngress" : "haEgress";
    return {
      proxyClass,
      parent: referenceTo("ProxyGroup", group),
      current,
      desired: groupStatefulSet({ group, proxyClass, settings, current, newPort }),
      carries: (members.get(name) ?? [])
        .filter(({ intent }) => intent.mode === mode)
        .map(({ service }) => referenceTo("Service", service)),
    };
  });
  return [...groups, ...standalone];
}

function isHeldBack(group: ProxyGroup, proxyClass: ProxyClass, tailnets: Tailnet[] | undefined): boolean {
  return (
    isDeleting(group) ||
    !isSupportedGroup(group) ||
    groupViolation(group, proxyClass) !== undefined ||
    (tailnets !== undefined && !canUseTailnet(tailnetOf(group), tailnets))
  );
}

/** The operator carries on with a tailnet that is merely out of reach. */
function canUseTailnet(name: string, tailnets: Tailnet[]): boolean {
  const tailnet = tailnets.find(({ metadata }) => metadata.name === name);
  if (!tailnet) return name === defaultTailnet;
  const ready = conditionOf(tailnet, ConditionType.tailnetReady);
  return ready?.status !== "False" || ready.reason === "TailnetUnreachable";
}
