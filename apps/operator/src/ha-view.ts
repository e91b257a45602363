import type { HaView } from "@taildeck/reconcile/ha-service/view";
import type { Context } from "./context.ts";

export function haViewOf({ settings, cluster, ledger }: Context): HaView {
  return {
    settings,
    group: (name) => cluster.proxyGroups.get(name),
    replicas: (group) => cluster.replicasOf(group),
    service: (key) => cluster.services.get(key),
    servicesAskingFor: (name) => cluster.haServicesByName(name.toLowerCase()),
    servicesWithClusterIp: cluster.servicesByClusterIp,
    hasReadyBackend: (key) => cluster.hasReadyBackend(key),
    claim: (tailnet, name) => ledger.claim(tailnet, name),
    claimsHeldBy: ledger.claimsHeldBy,
    claimsOnGroup: ledger.claimsOnGroup,
  };
}
