// What the operator will do about an object, and what it has reported, in the form that health reads.

import { type Planner, planProxies } from "@taildeck/reconcile/cluster";
import type { ProxyKind } from "@taildeck/reconcile/common";
import type { HasConditions, KubeObject } from "@taildeck/reconcile/kubernetes";
import { withOfficialCauses } from "@taildeck/reconcile/official";
import type { ProxyPlan } from "@taildeck/reconcile/proxy";
import type { Snapshot } from "../sources/snapshot.ts";

/** Pauses are ignored, because a paused object's faults still count. `underBrake` accounts for the pause afterwards. */
export function planOf<T extends KubeObject, Plan extends ProxyPlan>(
  planner: Planner<T, Plan>,
  object: T,
  { view, assumptions }: Snapshot,
) {
  return {
    plan: planProxies(planner, object, view, { ...assumptions, ignoresPauses: true }),
    sources: view.sources,
  };
}

/** Taildeck writes the exact cause of a failure beside its condition. For any other operator it is read from the message. */
export function withCauses<T extends HasConditions>(object: T, { operator }: Snapshot): T {
  return operator.flavor === "taildeck" ? object : withOfficialCauses(object);
}

/** The version of the object's ProxyClass. The operator gets a new grace period when it changes. */
export function classVersionOf<T extends KubeObject>(
  kind: ProxyKind<T>,
  object: T,
  { view, caches }: Snapshot,
): string | undefined {
  return caches.proxyClasses.get(kind.classNameOf?.(object, view.settings) ?? "")?.metadata.resourceVersion;
}
