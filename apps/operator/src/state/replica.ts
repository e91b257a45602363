import type { KubeClient } from "@taildeck/kube";
import type { Logger } from "pino";
import type { Config } from "../config/config.ts";
import type { Cluster } from "./cluster.ts";
import type { Ledger } from "./ledger.ts";

/** What a replica of the operator has, whether it leads or not. */
export interface OperatorReplica {
  config: Config;
  /** The UID of `kube-system`. */
  clusterUid: string;
  kube: KubeClient;
  cluster: Cluster;
  ledger: Ledger;

  log: Logger;
  /** Aborts when the replica must stop. */
  signal: AbortSignal;
}
