// What the operator will do about one object's proxies. Operator, preview and takeover all go by these plans.

import type { ProxyClass } from "../crds/proxy-class.ts";
import type { ProxyGroup } from "../crds/proxy-group.ts";
import type { ObjectReference } from "../kubernetes/objects.ts";
import type { Secret, StatefulSet } from "../kubernetes/types.ts";
import type { UnreadyClass } from "./class-selection.ts";
import type { Layout } from "./layout.ts";
import type { MetricsTarget } from "./metrics.ts";
import type { Replica } from "./replica.ts";

/** Nothing will be applied, and whatever runs stays as it is. */
export type Blocked<Reason extends string = string, Data = unknown> = {
  action: "blocked";
  reason: Reason;
} & Data;

export type PauseBlocker = Blocked<"Paused", { by: ObjectReference }>;
export type SpecBlocker = Blocked<"InvalidSpec", { violations: string[] }>;
export type TailnetBlocker = Blocked<"TailnetUnavailable", { tailnet: string; cause: string }>;
export type ClassBlocker = Blocked<"ClassNotReady", { choice: UnreadyClass }>;

/** What can block the proxies of any kind. */
export type CommonBlocker = SpecBlocker | TailnetBlocker | ClassBlocker;

/** What a valid spec comes to, once its tailnet and its class have been found. */
export interface AcceptedSpec {
  action: "apply";
  tailnet: string;
  loginUrl: string;
  tags: string[];
  proxyClass: ProxyClass | undefined;
}

/** The object is to have proxies of its own. */
export interface DesiredProxies extends AcceptedSpec {
  layout: Layout;
  /** This is undefined if the running one must stay as it is. The kind's own plan then says why. */
  statefulSet: StatefulSet | undefined;
  /** This is set if the class's `spec.tailscale` does not reach the replicas' config. */
  ignoresClassConfig?: true;
  /** This is set if `layout` has fewer replicas than the spec asks for, so that the rest must not be retired. */
  keepsSurplus?: true;
  /** This is absent for a kind that has no metrics. */
  metrics?: MetricsTarget;
  /** This is absent if a replica keeps its state in its config Secret. */
  stateSecret?(replica: Replica, recordedDevices: string[]): Secret;
  /** Stands in for the config of a retired replica, for as long as the other Pods still mount it. */
  spareConfig?(ordinal: number): Secret;
}

/** A ProxyGroup is to serve the object, and any proxy of its own goes. */
export interface OnGroup {
  action: "useGroup";
  group: ProxyGroup;
}

/** The object is being deleted or asks for no proxy, so whatever it has goes. */
export interface Removal {
  action: "remove";
}

export type ProxyPlan = DesiredProxies | OnGroup | Removal | Blocked;
