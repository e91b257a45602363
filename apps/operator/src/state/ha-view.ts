import type { HaView } from "@taildeck/reconcile/exposure/tailscale-service/view";
import type { Context } from "../context.ts";

export function haViewOf({
  settings,
  cluster,
  ledger,
  applicants,
}: Pick<Context, "settings" | "cluster" | "ledger" | "applicants">): HaView {
  return {
    settings,
    group: (name) => cluster.proxyGroups.get(name),
    replicas: (group) => cluster.replicasOf(group),
    service: (key) => cluster.services.get(key),
    servicesWithClusterIp: cluster.servicesByClusterIp,
    ingress: (key) => cluster.ingresses.get(key),
    applicant: (holder) => applicants.of(holder),
    applicantsFor: (name) => applicants.askingFor(name),
    hasReadyBackend: (key) => cluster.hasReadyBackend(key),
    certificate: (domain) => cluster.secrets.get(cluster.keyOf(domain)),
    claim: (tailnet, name) => ledger.claim(tailnet, name),
    claimsHeldBy: (holder) => ledger.claimsHeldBy(holder),
    claimsOnGroup: ledger.claimsOnGroup,
  };
}
