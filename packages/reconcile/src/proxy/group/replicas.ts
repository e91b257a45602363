import { isEqual, union } from "es-toolkit";
import type { ProxyGroup } from "../../crds/proxy-group.ts";
import { isIpv6 } from "../../kubernetes/addresses.ts";
import { podIpsOf } from "../../kubernetes/objects.ts";
import type { Route } from "../formats/ingress-routes.ts";
import { isRunning, type Replica } from "../replica.ts";
import { authProxyAccount, isApiServerGroup } from "./api-server.ts";
import { accountOf } from "./names.ts";

export function isAdvertising(replica: Replica, serviceName: string): boolean {
  return isRunning(replica) && Boolean(replica.state?.profile?.advertised.has(serviceName));
}

/** Whether the replica's present Pod has the forwarding rules for `route` in place. */
export function hasApplied({ pod, state }: Replica, serviceName: string, route: Route): boolean {
  const podIps = podIpsOf(pod);
  const applied = state?.applied;
  if (!applied || podIps.length === 0) return false;
  const isForThisPod =
    applied.podIPv4 === podIps.find((ip) => !isIpv6(ip)) && applied.podIPv6 === podIps.find(isIpv6);
  return isForThisPod && isEqual(applied.routes[serviceName], route);
}

/** The tailnet's MagicDNS suffix, as the lowest replica that knows it has it. */
export function dnsSuffixOf(replicas: Replica[]): string | undefined {
  return replicas.find(({ state }) => state?.profile?.dnsSuffix)?.state?.profile?.dnsSuffix;
}

/** The ServiceAccounts that need the group's roles. After a change of mode, a Pod keeps its rights until it is replaced. */
export function accountsOf(group: ProxyGroup, replicas: Replica[]): string[] {
  const ofModes = isApiServerGroup(group) ? [authProxyAccount, group.metadata.name] : [];
  const inUse = ofModes.filter((name) => replicas.some(({ pod }) => pod?.spec.serviceAccountName === name));
  return union([accountOf(group)], inUse);
}
