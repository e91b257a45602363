import ipaddr from "ipaddr.js";
import type { TailscaleService } from "../ha-service/owners.ts";
import type { ServicePort } from "../kubernetes/types.ts";
import type { Target } from "../service/intent.ts";
import { describePort } from "./backends.ts";
import { type Clock, type Device, postdates, type TailnetEvidence } from "./evidence.ts";
import { down, listed, type Problem, unconfirmed } from "./finding.ts";
import { idleStep, type Step, step } from "./path.ts";

const tailnetRanges = {
  tailnet: [ipaddr.parseCIDR("100.64.0.0/10"), ipaddr.parseCIDR("fd7a:115c:a1e0::/64")],
};

/** A Service or Ingress of this cluster that stands behind a device or a Tailscale Service. */
export interface Exposure {
  /** How to speak of it to the readers of the egress Service, who may not see its namespace. */
  label: string;
  serving: boolean | null;
  /** It is Degraded, or has a warning. */
  isInDoubt: boolean;
  /** Other clusters serve the name too. */
  isShared: boolean;
}

export type ExposureLookup = (
  tailnet: string,
  target: { device: Device } | { service: TailscaleService },
) => Exposure | undefined;

export interface TargetEvidence {
  exposureOf: ExposureLookup;
  target: Target;
  tailnet: TailnetEvidence;
  /** Those that clients are meant to use. */
  ports: ServicePort[];
  /** Whether the proxy uses subnet routes; unknown until it has a config. */
  acceptRoutes?: boolean;
  /** The proxy's own MagicDNS suffix. */
  dnsSuffix?: string;
  changedAt: number;
}

function subnetStep(address: string, acceptRoutes: boolean | undefined): Step {
  if (acceptRoutes !== false) return idleStep("target", address, "Behind a subnet router; not checked");
  const finding = down({
    reason: "RoutesNotAccepted",
    message: `${address} is not a tailnet address, so only a subnet router leads to it, and the proxy does not accept routes.`,
    fix: "Give the Service, or its ProxyGroup if it names one, a ProxyClass with `spec.tailscale.acceptRoutes: true`, or correct the address.",
  });
  return step("target", address, "", finding);
}

/** What this cluster knows of its own Service or Ingress holds for whoever connects to it. */
function exposureStep(name: string, { label, serving, isInDoubt, isShared }: Exposure): Step {
  const fix =
    "Open that Service or Ingress in the console, and follow its fix. Nothing needs to change here.";
  if (serving === false && !isShared) {
    const message = `The target, ${name}, leads to ${label} of this cluster, which is not serving.`;
    return step("target", name, "", down({ reason: "TargetDown", message, fix }));
  }
  const state =
    serving === false
      ? "is not serving. Other clusters share the name, and may be"
      : "is Degraded or has a warning";
  const message = `The target, ${name}, leads to ${label} of this cluster, which ${state}.`;
  return {
    ...step("target", name, "Served by this cluster"),
    idle: !serving,
    warnings: serving === false || isInDoubt ? [{ reason: "TargetInDoubt", message, fix }] : [],
  };
}

/** A Tailscale Service lists its ports as `tcp:443` or `tcp:8000-8100`, unless it takes them all. */
function closedPortWarnings({ name, ports: open = [] }: TailscaleService, ports: ServicePort[]): Problem[] {
  const ranges = open.map((each) => each.match(/^(tcp|udp):(\d+)(?:-(\d+))?$/));
  if (ranges.length === 0 || ranges.includes(null)) return [];
  const isOpen = ({ port, protocol = "TCP" }: ServicePort) =>
    ranges.some(
      (range) =>
        range?.[1] === protocol.toLowerCase() &&
        port >= Number(range[2]) &&
        port <= Number(range[3] ?? range[2]),
    );
  const closed = ports.filter((port) => !isOpen(port));
  if (closed.length === 0) return [];
  const message = `The Service has the port ${listed(closed.map(describePort))}, but its target, ${name}, has only ${listed(open)}.`;
  return [{ reason: "TargetPortClosed", message, fix: "Give the Service the ports that its target has." }];
}

/** The far end of an egress proxy. */
export function targetStep(
  { target, tailnet, acceptRoutes, dnsSuffix, changedAt, exposureOf, ports }: TargetEvidence,
  clock: Clock,
): Step {
  const address = ipaddr.isValid(target.value) ? ipaddr.parse(target.value) : undefined;
  const name = address?.toString() ?? target.value.replace(/\.$/, "").toLowerCase();
  if (address && ipaddr.subnetMatch(address, tailnetRanges) !== "tailnet")
    return subnetStep(name, acceptRoutes);

  const { devices, services } = tailnet;
  const device = devices?.value?.byAddress.get(name);
  if (device?.connectedToControl) {
    const exposure = exposureOf(tailnet.name, { device });
    return exposure ? exposureStep(name, exposure) : step("target", name, `${device.name} is online`);
  }
  const label = name.endsWith(`.${dnsSuffix}`) ? name.split(".")[0] : undefined;
  const service = address
    ? services?.value?.byAddress.get(name)
    : services?.value?.byName.get(`svc:${label}`);
  if (service) {
    const exposure = exposureOf(tailnet.name, { service });
    const end = exposure
      ? exposureStep(name, exposure)
      : idleStep("target", name, `${service.name}; its hosts are not checked`);
    return { ...end, warnings: [...closedPortWarnings(service, ports), ...(end.warnings ?? [])] };
  }

  if (!devices?.value || !postdates(devices, changedAt)) {
    return step("target", name, "", unconfirmed(clock, changedAt, devices, "devices", `${name} is online`));
  }
  if (device?.connectedToControl === false) {
    const problem = {
      reason: "TargetOffline",
      message: `The target, ${device.name}, is not connected to the tailnet.`,
      fix: "Start that machine, or Tailscale on it. Nothing needs to change in the cluster.",
    } as const;
    return step("target", name, "", down(problem, device.lastSeen ?? undefined));
  }
  // Not Down: a subnet router or a share may lead there, and the lists show neither for certain.
  return step("target", name, "", {
    status: "Unknown",
    reason: device ? "ConnectivityUnknown" : "TargetNotFound",
    message: device
      ? `The control API does not say whether the target, ${device.name}, is connected.`
      : `The proxy runs, but the tailnet lists no device or Tailscale Service at ${name}.`,
    fix: "Compare the Service's annotation with the target's entry under Machines in Tailscale's admin console.",
  });
}
