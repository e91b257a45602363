import ipaddr from "ipaddr.js";
import type { TailscaleService } from "../../common/tailscale-service.ts";
import { familyOf } from "../../exposure/health/network.ts";
import {
  closedPortsOf,
  closedPortWarnings,
  withTargetPortWarning,
} from "../../exposure/health/target-ports.ts";
import { type Clock, type Device, postdates, type TailnetEvidence } from "../../health/evidence.ts";
import { down, type Finding, type Problem, passes, unconfirmed } from "../../health/finding.ts";
import { idleStep, type Step, step, warningsOn } from "../../health/path.ts";
import { type ProxyDiagnosis, podsOf } from "../../health/proxy.ts";
import type { Reason } from "../../health/reasons.ts";
import { podIpsOf } from "../../kubernetes/objects.ts";
import type { Service, ServicePort } from "../../kubernetes/types.ts";
import { dnsSuffixOf } from "../../proxy/group/replicas.ts";
import type { Target } from "../../proxy/standalone/proxy.ts";

const tailnetRanges = {
  tailnet: [ipaddr.parseCIDR("100.64.0.0/10"), ipaddr.parseCIDR("fd7a:115c:a1e0::/64")],
};

/** A Service, Ingress or API server proxy of this cluster that stands behind a device or a Tailscale Service. */
export interface Exposure {
  /** What to call it in messages. The readers of the egress Service may not be allowed to see its namespace. */
  label: string;
  serving: boolean | null;
  /** It is Degraded, or has a warning that requests may fail. */
  isInDoubt: boolean;
  /** The ports at which it answers, such as `tcp:443`. The list is empty if it may answer at any. */
  ports: string[];
  /** Other clusters serve the name too. */
  isShared: boolean;
}

/** With these warnings every request still arrives, so they do not concern a target's clients. */
const harmless: Reason[] = [
  "AccessControlIgnored",
  "IgnoredAnnotation",
  "HostIgnored",
  "HostnameDiffers",
  "CertificateIgnored",
  "ExactPathIsPrefix",
  "PriorityClassMissing",
  "IngressClassInvalid",
  "UnpinnedImage",
];

/** Whether a warning on a target is one for the egress Services that lead to it. */
export const concernsClients = ({ reason }: Problem): boolean => !harmless.includes(reason);

export type ExposureLookup = (
  tailnet: string,
  target: { device: Device } | { service: TailscaleService },
) => Exposure | undefined;

export interface TargetEvidence {
  exposureOf: ExposureLookup;
  target: Target;
  tailnet: TailnetEvidence;
  service: Service;
  proxy?: ProxyDiagnosis;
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

/** If the target is a Service or Ingress of this cluster, its diagnosis applies to its clients too. */
function exposureStep(name: string, exposure: Exposure, ports: ServicePort[]): Step {
  const { label, serving, isInDoubt, isShared } = exposure;
  const fix = "Open it in the console, and follow its fix. Nothing needs to change here.";
  if (serving === false && !isShared) {
    const message = `The target, ${name}, leads to ${label} of this cluster, which is not serving.`;
    return step("target", name, "", down({ reason: "TargetDown", message, fix }));
  }
  const state =
    serving === false
      ? "is not serving. Other clusters share the name, and may be"
      : "is Degraded or has a warning";
  const message = `The target, ${name}, leads to ${label} of this cluster, which ${state}.`;
  const doubts: Problem[] = serving === false || isInDoubt ? [{ reason: "TargetInDoubt", message, fix }] : [];
  // Another cluster may serve other ports under the same name.
  const closed = isShared ? [] : closedPortsOf(ports, exposure.ports);
  return {
    ...step("target", name, "Served by this cluster"),
    idle: !serving,
    warnings: [...closedPortWarnings(name, closed), ...doubts],
  };
}

/** A proxy rewrites a packet's address, which cannot change its family. Given a name, it uses both. */
function familyFinding({ target, proxy }: TargetEvidence): Finding | undefined {
  const families = podsOf(proxy).flatMap(podIpsOf).map(familyOf);
  const family = familyOf(target.value);
  if (target.kind !== "tailnetIp" || families.length === 0 || families.includes(family)) return undefined;
  return down({
    reason: "TargetOfOtherFamily",
    message: `The target is an ${family} address, but the proxy's Pod has only ${families[0]}, and does not translate between the two.`,
    fix: `Give the target's ${families[0]} address, or its name.`,
  });
}

function peerStep(evidence: TargetEvidence, clock: Clock): Step {
  const { proxy, target, tailnet, changedAt, exposureOf } = evidence;
  const { ports = [] } = evidence.service.spec;
  const replicas = proxy?.replicas ?? [];
  const address = ipaddr.isValid(target.value) ? ipaddr.parse(target.value) : undefined;
  const name = address?.toString() ?? target.value.replace(/\.$/, "").toLowerCase();
  if (address && ipaddr.subnetMatch(address, tailnetRanges) !== "tailnet")
    return subnetStep(name, replicas[0]?.config?.acceptRoutes);

  const { devices, services } = tailnet;
  const device = devices?.value?.byAddress.get(name);
  if (device?.authorized === false && devices?.value && postdates(devices, changedAt)) {
    const finding = down({
      reason: "DeviceNotApproved",
      message: `The target, ${device.name}, awaits approval, and no other device can reach it until then.`,
      fix: "Approve it under Machines in Tailscale's admin console.",
    });
    return step("target", name, "", finding);
  }
  if (device?.connectedToControl && device.authorized !== false) {
    const exposure = exposureOf(tailnet.name, { device });
    return exposure ? exposureStep(name, exposure, ports) : step("target", name, `${device.name} is online`);
  }
  const label = name.endsWith(`.${dnsSuffixOf(replicas)}`) ? name.split(".")[0] : undefined;
  const service = address
    ? services?.value?.byAddress.get(name)
    : services?.value?.byName.get(`svc:${label}`);
  if (service) {
    const exposure = exposureOf(tailnet.name, { service });
    const end = exposure
      ? exposureStep(name, exposure, ports)
      : idleStep("target", name, `${service.name}; its hosts are not checked`);
    const closed = closedPortWarnings(service.name, closedPortsOf(ports, service.ports), service.ports);
    return { ...end, warnings: warningsOn([{ warnings: closed }, end]) };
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
    return step("target", name, "", down({ ...problem, since: device.lastSeen ?? undefined }));
  }
  // This is not Down, because a subnet router or a share may lead there, and the lists show neither for certain.
  return step("target", name, "", {
    status: "Unknown",
    reason: device ? "ConnectivityUnknown" : "TargetNotFound",
    message: device
      ? `The control API does not say whether the target, ${device.name}, is connected.`
      : `The proxy runs, but the tailnet lists no device or Tailscale Service at ${name}.`,
    fix: "Compare the Service's annotation with the target's entry under Machines in Tailscale's admin console.",
  });
}

/** Makes the last step of an egress path, which is the target on the tailnet. */
export function targetStep(evidence: TargetEvidence, clock: Clock): Step {
  const peer = peerStep(evidence, clock);
  const ofFamily = passes(peer.finding) === false ? undefined : familyFinding(evidence);
  const end = ofFamily ? step("target", peer.name, "", ofFamily) : peer;
  return withTargetPortWarning(end, evidence.service);
}
