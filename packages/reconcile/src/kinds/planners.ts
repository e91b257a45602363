import type { Planner } from "../cluster/planner.ts";
import type { ClusterObjects, Lists } from "../cluster/sources.ts";
import type { Kind } from "../common/kind.ts";
import type { KubeObject } from "../kubernetes/types.ts";
import { connectorPlanner } from "./connector/plan.ts";
import { ingressPlanner } from "./ingress/plan.ts";
import { peerRelayPlanner } from "./peer-relay/plan.ts";
import { proxyGroupPlanner } from "./proxy-group/plan.ts";
import { recorderPlanner } from "./recorder/plan.ts";
import { servicePlanner } from "./service/plan.ts";
import type { KindObjects, ProxyKindName } from "./table.ts";

/** The planner of each kind that has proxies. */
export const planners = {
  ProxyGroup: proxyGroupPlanner,
  Service: servicePlanner,
  Ingress: ingressPlanner,
  Connector: connectorPlanner,
  Recorder: recorderPlanner,
  PeerRelay: peerRelayPlanner,
} satisfies Record<ProxyKindName, Planner>;

export const allPlanners: Planner[] = Object.values(planners);

/** This is undefined for a kind without proxies. */
export function plannerOf<T extends KubeObject>(kind: Kind<T> | undefined): Planner<T> | undefined {
  return allPlanners.find((planner) => planner.kind.name === kind?.name) as Planner<T> | undefined;
}

/** The cluster's objects as plain lists. A list that is absent is unknown, which is not the same as empty. */
export type Snapshot = Lists<KindObjects & ClusterObjects>;
