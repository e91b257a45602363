import ipaddr from "ipaddr.js";
import type { Target } from "../service/intent.ts";
import { type Clock, postdates, type TailnetEvidence } from "./evidence.ts";
import { down, unconfirmed } from "./finding.ts";
import { idleStep, type Step, step } from "./path.ts";

const tailnetRanges = {
  tailnet: [ipaddr.parseCIDR("100.64.0.0/10"), ipaddr.parseCIDR("fd7a:115c:a1e0::/64")],
};

export interface TargetEvidence {
  target: Target;
  tailnet: TailnetEvidence;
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

/** The far end of an egress proxy. */
export function targetStep(
  { target, tailnet, acceptRoutes, dnsSuffix, changedAt }: TargetEvidence,
  clock: Clock,
): Step {
  const address = ipaddr.isValid(target.value) ? ipaddr.parse(target.value) : undefined;
  const name = address?.toString() ?? target.value.replace(/\.$/, "").toLowerCase();
  if (address && ipaddr.subnetMatch(address, tailnetRanges) !== "tailnet")
    return subnetStep(name, acceptRoutes);

  const { devices, services } = tailnet;
  const device = devices?.value?.byAddress.get(name);
  if (device?.connectedToControl) return step("target", name, `${device.name} is online`);
  const label = name.endsWith(`.${dnsSuffix}`) ? name.split(".")[0] : undefined;
  const service = address
    ? services?.value?.byAddress.get(name)
    : services?.value?.byName.get(`svc:${label}`);
  if (service) return idleStep("target", name, `${service.name}; its hosts are not checked`);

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
