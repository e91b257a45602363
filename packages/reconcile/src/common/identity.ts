// The ID under which a cluster owns Tailscale Services. Were it to change, they would never be deleted;
// were two clusters to share it, either would delete the other's.
import { hash } from "node:crypto";
import type { WriteBlock } from "./operator-state.ts";

export interface IdentityFacts {
  /** The UID of `kube-system`, which no restore carries over. */
  clusterUid: string;
  namespace: string;
  /** What the operator's ConfigMap says. */
  stored: { operatorId?: string; clusterUid?: string };
  configuredId?: string;
  /** The official operator's node ID. */
  officialId?: string;
  /** What a person has said that a restored cluster is. It names the cluster, so that a value left behind cannot apply to the next restore. */
  restoredAs?: { role: "successor" | "copy"; clusterUid: string };
  ownsServices: boolean;
}

export type IdentityPlan =
  /** A `copy` still has to delete the state of the original cluster's devices. */
  | { is: "settled" | "copy"; operatorId: string }
  | { is: "blocked"; block: WriteBlock }
  | { is: "refused"; cause: string };

function restoredBlock({ clusterUid, stored }: IdentityFacts): WriteBlock {
  return {
    reason: "RestoredCluster",
    message: `This cluster was restored from a backup of another (${stored.clusterUid}), whose operator ID and devices it now holds. The operator writes nothing until it knows whether that one still runs.`,
    fix: `If it is gone for good, set OPERATOR_RESTORED_AS (the chart's operatorConfig.restoredAs) to successor:${clusterUid}. If it still runs, set it to copy:${clusterUid}.`,
  };
}

export function planIdentity(facts: IdentityFacts): IdentityPlan {
  const { clusterUid, namespace, stored, configuredId, officialId, restoredAs, ownsServices } = facts;
  // The ID is derived rather than random, so that it survives the loss of the ConfigMap.
  const derivedId = `taildeck-${hash("sha256", `${clusterUid}/${namespace}`).slice(0, 16)}`;

  if (stored.clusterUid && stored.clusterUid !== clusterUid) {
    if (restoredAs?.clusterUid !== clusterUid) return { is: "blocked", block: restoredBlock(facts) };
    if (restoredAs.role === "copy") {
      if (!configuredId || configuredId !== stored.operatorId)
        return { is: "copy", operatorId: configuredId ?? derivedId };
      return {
        is: "refused",
        cause: `OPERATOR_ID: "${configuredId}" is the original cluster's, and a copy needs its own. Unset the variable.`,
      };
    }
  }
  if (configuredId && stored.operatorId && configuredId !== stored.operatorId && ownsServices) {
    return {
      is: "refused",
      cause: `OPERATOR_ID: this cluster owns Tailscale Services as "${stored.operatorId}". Unset the variable, or delete ConfigMap taildeck-operator to change the ID all the same.`,
    };
  }
  return { is: "settled", operatorId: configuredId ?? stored.operatorId ?? officialId ?? derivedId };
}
