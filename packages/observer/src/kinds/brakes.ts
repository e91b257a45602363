import { brakeConditions, ConditionType, changedKeys, type Kind } from "@taildeck/reconcile/common";
import { excerptOrNull } from "@taildeck/reconcile/health";
import { type KindName, kinds, plannerOf } from "@taildeck/reconcile/kinds";
import { conditionRecords, conditionsKey, parseConditions } from "@taildeck/reconcile/kinds/ingress";
import {
  type Condition,
  type HasConditions,
  type KubeObject,
  keyOf,
  referenceTo,
  type StatefulSet,
} from "@taildeck/reconcile/kubernetes";
import { pauseCondition, workloadOf } from "@taildeck/reconcile/proxy";
import { restartedAt, rolloutOf } from "@taildeck/reconcile/rollout";
import { type Caches, cacheOf } from "../sources/caches.ts";
import type { Operator } from "../sources/operator.ts";
import type { Snapshot } from "../sources/snapshot.ts";
import type { BrakeRow, BrakeState } from "../views/brake.ts";
import type { Change } from "../views/common.ts";

type Brake = Pick<BrakeRow, "state" | "reason" | "message" | "since">;
type Row = BrakeRow & { kind: KindName };

/** An Ingress's status has no place for conditions, so the operator keeps them in its ledger. */
export function conditionsOfIngress(
  { metadata }: KubeObject,
  { caches, namespace, operator }: Snapshot,
): Condition[] {
  if (operator.flavor === "official") return [];
  const key = conditionsKey(keyOf(metadata));
  const ledger = caches.configMaps.get(keyOf({ namespace, name: conditionRecords.configMapOf(key) }));
  return parseConditions(ledger?.data?.[key])?.conditions ?? [];
}

function stateOf({ type, reason }: Pick<Condition, "type" | "reason">): BrakeState {
  if (type === ConditionType.paused) return "paused";
  return reason === "RolloutHalted" ? "halted" : "waiting";
}

/** Returns what keeps changes from being applied. The object's own pause annotation counts even before the operator reports it. */
export function brakeOn(kind: KindName, object: KubeObject, snapshot: Snapshot): Brake | undefined {
  if (snapshot.operator.flavor === "official") return undefined;
  const conditions =
    kind === "Ingress" ? conditionsOfIngress(object, snapshot) : (object as HasConditions).status?.conditions;
  const reported = conditions?.find(({ type }) => brakeConditions.includes(type));
  const brake = pauseCondition(kind, object) ?? reported;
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

function rowsOf(kind: Kind<KubeObject, KindName>, snapshot: Snapshot): Row[] {
  const { caches, view } = snapshot;
  const planner = plannerOf(kind);
  return cacheOf(caches, kind)
    .list()
    .flatMap((object) => {
      const brake = brakeOn(kind.name, object, snapshot);
      if (!brake) return [];
      const hasOwnProxies = planner?.hasOwnProxies?.(object, view.settings) ?? true;
      const proxyClass = hasOwnProxies ? planner?.kind.classNameOf?.(object, view.settings) : undefined;
      return {
        ...referenceTo(kind.name, object),
        kind: kind.name,
        ...brake,
        proxyClass: excerptOrNull(proxyClass),
      };
    });
}

/** Lists every object that is held back by a brake, which is a pause or a rollout that has not reached it. */
export class Brakes {
  #rows = new Map<string, Row>();
  #isStale = true;

  constructor(caches: Caches) {
    // The ledger holds the conditions of Ingresses.
    for (const cache of [caches.configMaps, ...kinds.map(({ listName }) => caches[listName])])
      cache.onChange(() => {
        this.#isStale = true;
      });
  }

  get rows(): BrakeRow[] {
    return [...this.#rows.values()];
  }

  /** Returns the objects whose brake has changed. */
  update(snapshot: Snapshot, { everything }: { everything: boolean }): Change[] {
    if (!this.#isStale && !everything) return [];
    this.#isStale = false;
    const before = this.#rows;
    const rows = kinds.flatMap((kind) => rowsOf(kind, snapshot));
    this.#rows = new Map(rows.map((row) => [`${row.kind} ${keyOf(row)}`, row]));
    return changedKeys(before, this.#rows).flatMap((key) => {
      const row = this.#rows.get(key) ?? before.get(key);
      return row ? { kind: row.kind, namespace: row.namespace, name: row.name } : [];
    });
  }
}
