import type { KubeClient } from "@taildeck/kube";
import type { ClusterView } from "@taildeck/reconcile/cluster";
import type { OperatorSettings } from "@taildeck/reconcile/common";
import type { Secret } from "@taildeck/reconcile/kubernetes";
import type { Logger } from "pino";
import type { Cluster } from "../state/cluster.ts";
import type { Ledger } from "../state/ledger.ts";
import type { AuthKeys } from "../tailnets/auth-keys.ts";
import type { Tailnets } from "../tailnets/tailnets.ts";
import type { Rollouts } from "./rollouts.ts";

/** What every controller works with. */
export interface Context {
  settings: OperatorSettings;
  operatorId: string;
  kube: KubeClient;
  cluster: Cluster;
  ledger: Ledger;
  /** The caches and the ledger, as planners read them. */
  view: ClusterView<Secret>;
  rollouts: Rollouts;
  tailnets: Tailnets;
  authKeys: AuthKeys;
  log: Logger;
}
