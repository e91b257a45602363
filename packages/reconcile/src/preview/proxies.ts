import { ConditionType, defaultTailnet } from "../common/names.ts";
import type { OperatorSettings } from "../common/settings.ts";
import type { ProxyClass } from "../crds/proxy-class.ts";
import type { ProxyGroup } from "../crds/proxy-group.ts";
import type { Tailnet } from "../crds/tailnet.ts";
import { intentOfIngress } from "../exposure/ingress-intent.ts";
import { intentOf } from "../exposure/service-intent.ts";
import { peerRelayParent } from "../kinds/peer-relay/names.ts";
import { relayStatefulSet } from "../kinds/peer-relay/stateful-set.ts";
import { peerRelayViolation } from "../kinds/peer-relay/validate.ts";
import { groupStatefulSet } from "../kinds/proxy-group/stateful-set.ts";
import { newTailscaledPort } from "../kinds/proxy-group/static-endpoints.ts";
import { groupViolation, lacksAuthAccount } from "../kinds/proxy-group/validate.ts";
import { conditionOf } from "../kubernetes/conditions.ts";
import { isDeleting, type ObjectReference, referenceTo } from "../kubernetes/objects.ts";
import type { KubeObject, StatefulSet } from "../kubernetes/types.ts";
import { classNameInSpec, classNameOfGroup } from "../proxy/class-selection.ts";
import { isApiServerGroup } from "../proxy/group/api-server.ts";
import { groupParent, parentKey, parentKeysOf } from "../proxy/parent.ts";
import { isPaused } from "../proxy/pause.ts";
import { tailnetOf } from "../proxy/spec.ts";
import { standaloneStatefulSet } from "../proxy/standalone/stateful-set.ts";
import { type Candidates, live, standaloneOwners } from "./users.ts";

export interface Workloads extends Candidates {
  /** Which operator runs them. */
  flavor: "taildeck" | "official" | "none";

  /** Those in the operator's namespace. */
  statefulSets: StatefulSet[];
  tailnets?: Tailnet[];
}

/** A running proxy, and what the operator would make of it under one of the classes in question. */
export interface PlannedProxy<Class = ProxyClass> {
  proxyClass: Class;
  parent: ObjectReference;
  current: StatefulSet;
  desired: StatefulSet;
  /** The Services, Ingresses, Connector, PeerRelay or API server proxy whose traffic passes through it. */
  carries: ObjectReference[];
  /** The change waits until it is resumed. */
  isPaused: boolean;
}

/** Runs the operator's planners for the users of `classes`, except for those that it would leave alone. */
export function planProxies(
  classes: ProxyClass[],
  workloads: Workloads,
  settings: OperatorSettings,
): PlannedProxy[] {
  return planUsers(byName(classes), workloads, settings);
}

/** The same, and also for the proxies that have no class. */
export function planAllProxies(
  classes: ProxyClass[],
  workloads: Workloads,
  settings: OperatorSettings,
): PlannedProxy<ProxyClass | undefined>[] {
  return planUsers(
    byName<ProxyClass | undefined>(classes).set(undefined, { proxyClass: undefined }),
    workloads,
    settings,
  );
}

type Choices<Class> = Map<string | undefined, { proxyClass: Class }>;

function byName<Class extends ProxyClass | undefined>(classes: NonNullable<Class>[]): Choices<Class> {
  return new Map(classes.map((proxyClass) => [proxyClass.metadata.name, { proxyClass }]));
}

/** What each kind's planner is given. */
interface Planning<Class> {
  choices: Choices<Class>;
  workloads: Workloads;
  settings: OperatorSettings;
  /** The StatefulSets, by the key of their parent. */
  running: Map<string, StatefulSet>;
}

function planUsers<Class extends ProxyClass | undefined>(
  choices: Choices<Class>,
  workloads: Workloads,
  settings: OperatorSettings,
): PlannedProxy<Class>[] {
  const running = new Map(
    live(workloads.statefulSets).flatMap((statefulSet) =>
      parentKeysOf(statefulSet).map((key) => [key, statefulSet] as const),
    ),
  );
  const planning = { choices, workloads, settings, running };
  return [...planGroups(planning), ...planStandalone(planning), ...planPeerRelays(planning)];
}

function planGroups<Class extends ProxyClass | undefined>({
  choices,
  workloads,
  settings,
  running,
}: Planning<Class>): PlannedProxy<Class>[] {
  const members = Map.groupBy(
    [
      ...live(workloads.services).map((each) => ({
        reference: referenceTo("Service", each),
        intent: intentOf(each, settings),
      })),
      ...live(workloads.ingresses).map((each) => ({
        reference: referenceTo("Ingress", each),
        intent: intentOfIngress(each, settings),
      })),
    ],
    ({ intent }) => ("group" in intent ? intent.group : undefined),
  );

  return workloads.proxyGroups.flatMap((group) => {
    const { name } = group.metadata;
    const choice = choices.get(classNameOfGroup(group, settings));
    const current = running.get(parentKey(groupParent(name)));
    if (!choice || !current || isHeldBack(group, choice.proxyClass, workloads.tailnets)) return [];
    const { proxyClass } = choice;
    const newPort = workloads.flavor === "official" ? "(chosen at random)" : newTailscaledPort(group);
    const parent = referenceTo("ProxyGroup", group);
    const mode = group.spec.type === "ingress" ? "haIngress" : "haEgress";
    const carried = (members.get(name) ?? []).filter(({ intent }) => intent.mode === mode);
    return {
      proxyClass,
      parent,
      current,
      desired: groupStatefulSet({ group, proxyClass, settings, current, newPort }),
      carries: isApiServerGroup(group) ? [parent] : carried.map(({ reference }) => reference),
      isPaused: isAnyPaused(workloads, group, proxyClass, tailnetOf(group)),
    };
  });
}

function planStandalone<Class extends ProxyClass | undefined>({
  choices,
  workloads,
  settings,
  running,
}: Planning<Class>): PlannedProxy<Class>[] {
  return standaloneOwners(workloads, settings).flatMap(({ reference, className, proxyFor }) => {
    const choice = choices.get(className);
    const proxy = choice && proxyFor(settings);
    const current = proxy && running.get(parentKey(proxy.parent));
    if (!choice || !proxy || !current || !canUseTailnet(proxy.tailnet, workloads.tailnets)) return [];
    const { proxyClass } = choice;
    const desired = standaloneStatefulSet({ proxy, name: current.metadata.name, proxyClass, settings });
    return {
      proxyClass,
      parent: reference,
      current,
      desired,
      carries: [reference],
      isPaused: isAnyPaused(workloads, proxy.owner, proxyClass, proxy.tailnet),
    };
  });
}

function planPeerRelays<Class extends ProxyClass | undefined>({
  choices,
  workloads,
  settings,
  running,
}: Planning<Class>): PlannedProxy<Class>[] {
  return live(workloads.peerRelays).flatMap((relay) => {
    const choice = choices.get(classNameInSpec(relay));
    const current = running.get(parentKey(peerRelayParent(relay)));
    if (
      !choice ||
      !current ||
      peerRelayViolation(relay) ||
      !canUseTailnet(tailnetOf(relay), workloads.tailnets)
    )
      return [];
    const { proxyClass } = choice;
    const parent = referenceTo("PeerRelay", relay);
    const desired = relayStatefulSet({ relay, proxyClass, settings, current });
    const isPaused = isAnyPaused(workloads, relay, proxyClass, tailnetOf(relay));
    return { proxyClass, parent, current, desired, carries: [parent], isPaused };
  });
}

/** The official operator knows no pause. */
function isAnyPaused(
  { flavor, tailnets }: Workloads,
  owner: KubeObject,
  proxyClass: ProxyClass | undefined,
  tailnet: string,
): boolean {
  return (
    flavor !== "official" &&
    [owner, proxyClass, tailnets?.find(({ metadata }) => metadata.name === tailnet)].some(isPaused)
  );
}

function isHeldBack(
  group: ProxyGroup,
  proxyClass: ProxyClass | undefined,
  tailnets: Tailnet[] | undefined,
): boolean {
  return (
    isDeleting(group) ||
    lacksAuthAccount(group) ||
    groupViolation(group, proxyClass) !== undefined ||
    !canUseTailnet(tailnetOf(group), tailnets)
  );
}

/** The operator carries on with a tailnet that is merely out of reach. */
export function canUseTailnet(name: string, tailnets: Tailnet[] | undefined): boolean {
  if (!tailnets) return true;
  const tailnet = tailnets.find(({ metadata }) => metadata.name === name);
  if (!tailnet) return name === defaultTailnet;
  const ready = conditionOf(tailnet, ConditionType.tailnetReady);
  return ready?.status !== "False" || ready.reason === "TailnetUnreachable";
}
