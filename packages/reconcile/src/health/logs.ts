import type { StatefulSet } from "../kubernetes/types.ts";
import { proxyContainerOf } from "../proxy/container.ts";
import { kubectl } from "./pod.ts";

/** The command that prints a replica's log. It names the container, since kubectl would take a sidecar that comes first. */
export function logCommand(statefulSet: StatefulSet, pod = `${statefulSet.metadata.name}-0`): string {
  const container = proxyContainerOf(statefulSet.spec.template.spec)?.name ?? "tailscale";
  return kubectl(statefulSet, `logs ${pod} -c ${container}`);
}
