// These warnings are for a Service or Ingress that serves, but not in the way that its owner expects.

import { compact } from "es-toolkit";
import type { TailnetEvidence } from "../../health/evidence.ts";
import type { Problem } from "../../health/finding.ts";
import type { ProxyDiagnosis } from "../../health/proxy.ts";
import { isIpv6 } from "../../kubernetes/addresses.ts";
import { annotationOf } from "../../kubernetes/objects.ts";
import type { Service } from "../../kubernetes/types.ts";

/** A tailnet gives a device whose name is taken a numbered one, and keeps that after the name is free again. */
export function deviceNameWarning(
  proxy: ProxyDiagnosis | undefined,
  { devices }: TailnetEvidence,
): Problem | undefined {
  const { config, state, device } = proxy?.replicas[0] ?? {};
  const asked = config?.hostname?.toLowerCase();
  const fqdn = state?.fqdn;
  if (!asked || !fqdn || fqdn.toLowerCase().startsWith(`${asked}.`)) return undefined;
  const holder = devices?.value?.byLabel.get(asked);
  const isTaken = holder !== undefined && holder !== device;
  return {
    reason: "HostnameDiffers",
    message: `The proxy asks for the name "${asked}", but serves as ${fqdn}. ${isTaken ? `Requests to ${holder.name} go to another device.` : "The name was taken when it asked, the device was renamed by hand, or a new name is yet to take effect."}`,
    fix: isTaken
      ? "Choose another hostname. Or free this one, and rename the proxy's device under Machines in Tailscale's admin console."
      : "If this lasts more than two minutes, rename its device under Machines in Tailscale's admin console.",
  };
}

function familyWarning(forwarded: string[], tailnetAddresses: string[]): Problem | undefined {
  const unused = tailnetAddresses.find((ip) => !isIpv6(ip));
  if (!unused || !forwarded.every(isIpv6)) return undefined;
  return {
    reason: "AddressNotForwarded",
    message: `The proxy forwards only IPv6, the family of the Service's cluster IP. Requests to ${unused}, which most clients get for its name, do not arrive.`,
    fix: "Connect to its IPv6 address, or expose a Service whose first family is IPv4.",
  };
}

function sourceRangesWarning(service: Service): Problem | undefined {
  const annotation = "service.beta.kubernetes.io/load-balancer-source-ranges";
  const hasField = Boolean(service.spec.loadBalancerSourceRanges?.length);
  if (!hasField && !annotationOf(service, annotation)) return undefined;
  return {
    reason: "AccessControlIgnored",
    message: `The access control in ${hasField ? "spec.loadBalancerSourceRanges" : annotation} has no effect on the tailnet, because the proxy forwards to the cluster IP.`,
    fix: "Restrict access with the tailnet's grants.",
  };
}

/** Takes the cluster IPs that the proxy forwards to, and the tailnet addresses at which clients reach them. */
export function forwardingWarnings(
  service: Service,
  forwarded: string[],
  tailnetAddresses: string[],
): Problem[] {
  return compact([sourceRangesWarning(service), familyWarning(forwarded, tailnetAddresses)]);
}
