// The readiness gate stops a rollout until the new Pod routes every Service. None of our Pod templates declares it.
import { isDeleting } from "../../kubernetes/objects.ts";
import type { EndpointSlice, Pod, Service } from "../../kubernetes/types.ts";
import { proxyContainerOf } from "../../proxy/container.ts";
import type { Entry } from "../../proxy/formats/egress-entries.ts";
import type { Replica } from "../../proxy/replica.ts";
import { progressOf } from "./replicas.ts";
import { isInEverySlice } from "./slices.ts";

export const readinessGate = "tailscale.com/egress-services";

export function awaitsGate(pod: Pod): boolean {
  const hasGate = pod.spec.readinessGates?.some(({ conditionType }) => conditionType === readinessGate);
  const isDecided = pod.status?.conditions?.some(({ type }) => type === readinessGate);
  return Boolean(hasGate) && !isDecided && !isDeleting(pod);
}

/** Whether the Pod answers on the port that the backing Services' health checks lead to. The last variable of a name wins. */
export function answersHealthChecks({ spec }: Pod): boolean {
  const env = new Map(proxyContainerOf(spec)?.env?.map(({ name, value }) => [name, value]));
  const address = env.get("TS_LOCAL_ADDR_PORT") ?? ":9002";
  return env.get("TS_ENABLE_HEALTH_CHECK") === "true" && address.endsWith(":9002");
}

export interface RoutedService {
  backing: Service;
  entry: Entry;
  slices: EndpointSlice[];
}

/**
 * The backing Services through which the replica has yet to be reached, or undefined while the cluster shows that it cannot be.
 * A target that does not resolve delays no rollout.
 */
export function servicesToProbe(replica: Replica, carried: RoutedService[]): Service[] | undefined {
  const needed = carried.filter(({ entry }) => progressOf(replica, entry) !== "unresolved");
  const isListed = needed.every(({ backing, slices }) => isInEverySlice(replica, backing, slices));
  return isListed ? needed.map(({ backing }) => backing) : undefined;
}
