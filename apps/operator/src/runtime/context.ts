import type { ClusterView } from "@taildeck/reconcile/cluster";
import type { OperatorSettings } from "@taildeck/reconcile/common";
import type { Secret } from "@taildeck/reconcile/kubernetes";
import type { OperatorReplica } from "../state/replica.ts";
import type { AuthKeys } from "../tailnets/auth-keys.ts";
import type { Tailnets } from "../tailnets/tailnets.ts";
import type { Rollouts } from "./rollouts.ts";

/** What every controller works with. */
export interface Context extends OperatorReplica {
  settings: OperatorSettings;
  operatorId: string;
  /** The caches and the ledger, as planners read them. */
  view: ClusterView<Secret>;
  rollouts: Rollouts;
  tailnets: Tailnets;
  authKeys: AuthKeys;
}
