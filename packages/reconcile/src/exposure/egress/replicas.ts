// What one replica of an egress group forwards.
import { difference } from "es-toolkit";
import { perObject } from "../../common/memoize.ts";
import { isDeleting, podIpsOf } from "../../kubernetes/objects.ts";
import type { Pod } from "../../kubernetes/types.ts";
import { type AppliedEntries, type Entry, isSameForwarding } from "../../proxy/formats/egress-entries.ts";
import type { Replica } from "../../proxy/replica.ts";

/** Whether the Pod is ready but for its readiness gate, which waits for its endpoints. `ContainersReady` would stay true on a dead node. */
export function isPodUp(pod: Pod | undefined): pod is Pod {
  if (!pod || isDeleting(pod)) return false;
  const ready = pod.status?.conditions?.find(({ type }) => type === "Ready");
  return ready?.status === "True" || ready?.reason === "ReadinessGatesNotReady";
}

/** The addresses at which the replica's rules are in place. A state Secret outlives its Pod, and then names others. */
export function forwardingIpsOf({ pod, state }: Replica): string[] {
  const { podIPv4, podIPv6 } = state?.egress ?? {};
  return isPodUp(pod) ? podIpsOf(pod).filter((ip) => ip === podIPv4 || ip === podIPv6) : [];
}

/** "unresolved" means that the replica has read the entry, and found no address to forward to. */
export function progressOf(replica: Replica, entry: Entry): "behind" | "unresolved" | "forwarding" {
  const applied = replica.state?.egress?.services?.[entry.key];
  if (forwardingIpsOf(replica).length === 0 || !isSameForwarding(applied, entry)) return "behind";
  return applied?.tailnetTargetIPs?.length ? "forwarding" : "unresolved";
}

/**
 * The addresses to which the replica still forwards, although the tailnet now lists the target's name at others.
 * A proxy notices by itself when a machine takes the name, but not when a Tailscale Service does.
 */
export function outdatedAddressesOf(replica: Replica, entry: Entry, listed: string[]): string[] {
  if (!entry.tailnetTarget.fqdn || listed.length === 0 || progressOf(replica, entry) !== "forwarding")
    return [];
  return difference(replica.state?.egress?.services?.[entry.key]?.tailnetTargetIPs ?? [], listed);
}

const workingRules = perObject(
  ({ services }: AppliedEntries) =>
    new Map(
      Object.values(services ?? {})
        .flatMap(({ ports, tailnetTargetIPs }) => (tailnetTargetIPs?.length ? ports : []))
        .map(({ protocol, matchPort, targetPort }) => [`${protocol}/${matchPort}`, targetPort]),
    ),
);

/** The port on the tailnet to which the replica forwards one of its Pod's ports, if it does. */
export function tailnetPortOf({ state }: Replica, protocol = "TCP", podPort = 0): number | undefined {
  return state?.egress && workingRules(state.egress).get(`${protocol}/${podPort}`);
}
