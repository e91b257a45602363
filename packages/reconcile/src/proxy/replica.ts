import { isPodReady } from "../kubernetes/objects.ts";
import type { Pod } from "../kubernetes/types.ts";
import type { ProxyConfig } from "./config.ts";
import { proxyContainerOf } from "./container.ts";
import type { ProxyState } from "./state.ts";

/** One proxy as the cluster shows it, without any key. */
export interface Replica {
  ordinal: number;
  pod?: Pod;
  state?: ProxyState;
  config?: ProxyConfig;
}

/** A state Secret outlives its Pod, so it counts only while the Pod that wrote it is up. */
export function isRunning({ pod, state }: Pick<Replica, "pod" | "state">): boolean {
  if (!pod || !state || !isPodReady(pod) || state.wantsNewKey) return false;
  // Only the `tailscale` container is set up to name its Pod in its state.
  if ((proxyContainerOf(pod.spec)?.name ?? "tailscale") !== "tailscale") return state.profile !== undefined;
  return state.podUid?.toLowerCase() === pod.metadata.uid?.toLowerCase() && state.fqdn !== undefined;
}
