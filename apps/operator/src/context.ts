import type { KubeClient } from "@taildeck/kube/client";
import type { OperatorSettings } from "@taildeck/reconcile/common/settings";
import type { HaView } from "@taildeck/reconcile/exposure/tailscale-service/view";
import type { Logger } from "pino";
import type { Config } from "./config.ts";
import type { Rollouts } from "./rollouts.ts";
import type { Applicants } from "./state/applicants.ts";
import type { Cluster } from "./state/cluster.ts";
import type { EgressRelays } from "./state/egress-relays.ts";
import type { Ledger } from "./state/ledger.ts";
import type { AuthKeys } from "./tailnets/auth-keys.ts";
import type { Tailnets } from "./tailnets/tailnets.ts";

/** What a replica of the operator has, whether it leads or not. */
export interface OperatorReplica {
  config: Config;
  /** The UID of `kube-system`. */
  clusterUid: string;
  kube: KubeClient;
  cluster: Cluster;
  ledger: Ledger;
  applicants: Applicants;
  log: Logger;
  /** Aborts when the replica must stop. */
  signal: AbortSignal;
}

/** What every controller works with. */
export interface Context {
  settings: OperatorSettings;
  operatorId: string;
  kube: KubeClient;
  cluster: Cluster;
  ledger: Ledger;
  applicants: Applicants;
  /** `cluster`, `ledger` and `applicants`, as planners read them. */
  view: HaView;
  relays: EgressRelays;
  rollouts: Rollouts;
  tailnets: Tailnets;
  authKeys: AuthKeys;
  log: Logger;
}
