import { isDeepStrictEqual } from "node:util";
import { pauseOver } from "@taildeck/reconcile/brakes/pause";
import { restartedAt, rolloutOf } from "@taildeck/reconcile/brakes/rollout";
import { workloadOf } from "@taildeck/reconcile/brakes/workload";
import { ledgerNameOf } from "@taildeck/reconcile/ha-service/claims";
import { conditionsKey, parseConditions } from "@taildeck/reconcile/ingress/conditions";
import type { HasConditions } from "@taildeck/reconcile/kubernetes/conditions";
import { annotationOf, keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { Condition, KubeObject, StatefulSet } from "@taildeck/reconcile/kubernetes/types";
import { Annotation, brakeConditions, ConditionType } from "@taildeck/reconcile/names";
import { referenceTo } from "@taildeck/reconcile/preview/users";
import {
  classNameOfConnector,
  classNameOfGroup,
  classNameOfParent,
} from "@taildeck/reconcile/proxy/class-selection";
import { union } from "es-toolkit";
import type { BrakeRow, BrakeState } from "../shapes/brake.ts";
import type { Caches } from "./cluster.ts";
import type { FleetChange } from "./diagnoses.ts";
import type { Operator } from "./operator.ts";
import type { Scene } from "./scene.ts";

type Brake = Pick<BrakeRow, "state" | "reason" | "message" | "since">;
type Kind = Exclude<FleetChange["kind"], "Proxy" | "Notice">;

/** An Ingress has no place for them, so the operator keeps them in its ledger. */
export function conditionsOfIngress(
  { metadata }: KubeObject,
  { caches, namespace, operator }: Scene,
): Condition[] {
  if (operator.flavor === "official") return [];
  const key = conditionsKey(keyOf(metadata));
  const ledger = caches.configMaps.get(keyOf({ namespace, name: ledgerNameOf(key) }));
  return parseConditions(ledger?.data?.[key])?.conditions ?? [];
}

function stateOf({ type, reason }: Pick<Condition, "type" | "reason">): BrakeState {
  if (type === ConditionType.paused) return "paused";
  return reason === "RolloutHalted" ? "halted" : "waiting";
}

/** What holds the object back. Its own pause counts before the operator has said so. */
export function brakeOn(kind: Kind, object: KubeObject, scene: Scene): Brake | undefined {
  if (scene.operator.flavor === "official") return undefined;
  const conditions =
    kind === "Ingress" ? conditionsOfIngress(object, scene) : (object as HasConditions).status?.conditions;
  const reported = conditions?.find(({ type }) => brakeConditions.includes(type));
  const brake = pauseOver(kind, object) ?? reported;
  if (!brake) return undefined;
  const since = reported?.type === brake.type ? reported.lastTransitionTime : null;
  return { state: stateOf(brake), reason: brake.reason, message: brake.message, since };
}

/** The proxy that has halted the restarts of all others, if one has. */
export function haltedBy(
  { statefulSets, pods, secrets }: Caches,
  { settings }: Operator,
): StatefulSet | undefined {
  if (!settings?.maxRestarts) return undefined;
  const workloads = statefulSets
    .list()
    .filter(restartedAt)
    .map((each) => workloadOf(each, (key) => ({ pod: pods.get(key), state: secrets.get(key)?.state })));
  return rolloutOf(workloads, settings.maxRestarts, Date.now()).haltedBy;
}

function rowsIn(scene: Scene): (BrakeRow & { kind: Kind })[] {
  const { caches } = scene;
  const settings = scene.operator.settings ?? {};
  const rowsOf = <T extends KubeObject>(
    kind: Kind,
    objects: T[],
    classOf?: (object: T) => string | undefined,
  ) =>
    objects.flatMap((object) => {
      const brake = brakeOn(kind, object, scene);
      return brake
        ? { ...referenceTo(kind, object), kind, ...brake, proxyClass: classOf?.(object) ?? null }
        : [];
    });
  const ownClass = (object: KubeObject) =>
    annotationOf(object, Annotation.proxyGroup) ? undefined : classNameOfParent(object, settings);
  return [
    ...rowsOf("Service", caches.services.list(), ownClass),
    ...rowsOf("Ingress", caches.ingresses.list(), ownClass),
    ...rowsOf("ProxyGroup", caches.proxyGroups.list(), (group) => classNameOfGroup(group, settings)),
    ...rowsOf("Connector", caches.connectors.list(), classNameOfConnector),
    ...rowsOf("ProxyClass", caches.proxyClasses.list()),
    ...rowsOf("Tailnet", caches.tailnets.list()),
    ...rowsOf("DNSConfig", caches.dnsConfigs.list()),
  ];
}

/** Every object that a brake holds back. */
export class Brakes {
  #rows = new Map<string, BrakeRow & { kind: Kind }>();
  #isStale = true;

  constructor({
    services,
    ingresses,
    proxyGroups,
    connectors,
    proxyClasses,
    tailnets,
    dnsConfigs,
    configMaps,
  }: Caches) {
    for (const cache of [
      services,
      ingresses,
      proxyGroups,
      connectors,
      proxyClasses,
      tailnets,
      dnsConfigs,
      configMaps,
    ])
      cache.onChange(() => {
        this.#isStale = true;
      });
  }

  get rows(): BrakeRow[] {
    return [...this.#rows.values()];
  }

  /** Returns the objects whose brake has changed. */
  update(scene: Scene, { everything }: { everything: boolean }): FleetChange[] {
    if (!this.#isStale && !everything) return [];
    this.#isStale = false;
    const before = this.#rows;
    this.#rows = new Map(rowsIn(scene).map((row) => [`${row.kind} ${keyOf(row)}`, row]));
    return union([...before.keys()], [...this.#rows.keys()]).flatMap((key) => {
      const [was, is] = [before.get(key), this.#rows.get(key)];
      const row = is ?? was;
      return row && !isDeepStrictEqual(was, is)
        ? { kind: row.kind, namespace: row.namespace, name: row.name }
        : [];
    });
  }
}
