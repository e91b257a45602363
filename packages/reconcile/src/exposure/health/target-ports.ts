// Finds the ports of an egress Service, or of an exposed ExternalName Service, at which requests most likely do not arrive.

import type { TailscaleService } from "../../common/tailscale-service.ts";
import { listed, type Problem } from "../../health/finding.ts";
import type { Step } from "../../health/path.ts";
import type { Service, ServicePort } from "../../kubernetes/types.ts";
import { describePort } from "./network.ts";

/** Writes ports as a Tailscale Service lists them, such as `tcp:443`. */
export function asTailnetPorts(ports: ServicePort[]): NonNullable<TailscaleService["ports"]> {
  return ports.map(({ port, protocol = "TCP" }) => `${protocol.toLowerCase()}:${port}`);
}

/** Returns the `ports` that are not among the `open` ones. A target that lists no ports, or accepts all, has none closed. */
export function closedPortsOf(ports: ServicePort[], open: string[] = []): ServicePort[] {
  const ranges = open.map((each) => each.match(/^(tcp|udp|sctp):(\d+)(?:-(\d+))?$/));
  if (ranges.length === 0 || ranges.includes(null)) return [];
  const isOpen = ({ port, protocol = "TCP" }: ServicePort) =>
    ranges.some(
      (range) =>
        range?.[1] === protocol.toLowerCase() &&
        port >= Number(range[2]) &&
        port <= Number(range[3] ?? range[2]),
    );
  return ports.filter((port) => !isOpen(port));
}

/** Without `shown`, the message does not tell which ports the target has. */
export function closedPortWarnings(target: string, closed: ServicePort[], shown?: string[]): Problem[] {
  if (closed.length === 0) return [];
  const message = `The Service has the port ${listed(closed.map(describePort))}, but its target, ${target}, ${shown ? `has only ${listed(shown)}` : "does not"}.`;
  return [{ reason: "TargetPortClosed", message, fix: "Give the Service the ports that its target has." }];
}

/** These proxies keep the port that the client connects to. The API server sets `targetPort` to `port` if it is not given. */
export function withTargetPortWarning(last: Step, { spec }: Service): Step {
  const mapped = spec.ports?.find(
    ({ port, targetPort = port }) => typeof targetPort === "number" && targetPort !== port,
  );
  if (!mapped) return last;
  const warning: Problem = {
    reason: "TargetPortIgnored",
    message: `The targetPort ${mapped.targetPort} has no effect. Requests to port ${describePort(mapped)} go to port ${mapped.port} of the target.`,
    fix: "Set `port` to the target's port, and remove targetPort.",
  };
  return { ...last, warnings: [warning, ...(last.warnings ?? [])] };
}
