// The far end of a proxy that exposes an ExternalName Service.

import { keyOf } from "../kubernetes/objects.ts";
import { hasReadyEndpoint } from "../service/endpoints.ts";
import { clusterIpsOf } from "../service/intent.ts";
import { type Backend, endpointsStep } from "./backends.ts";
import { down, passes } from "./finding.ts";
import { idleStep, type Step, step } from "./path.ts";

/** The `namespace/name` of the Service that a name in the cluster's DNS stands for. Any domain but the default may be another cluster's. */
export function serviceKeyOfDnsName(dnsName = ""): string | undefined {
  const [, name, namespace] = dnsName.match(/^([^.]+)\.([^.]+)\.svc(?:\.cluster\.local\.?)?$/) ?? [];
  return name && keyOf({ namespace, name });
}

/** A name in the cluster's own DNS is followed to its endpoints. Nothing in the cluster tells what lies behind any other. */
export function externalNameStep(dnsName: string, from: Backend): Step {
  const key = serviceKeyOfDnsName(dnsName);
  const aliased = from.network.service(key ?? "");
  if (!key || aliased?.spec.type === "ExternalName")
    return idleStep("target", dnsName, "External name; not checked");
  const fault = {
    reason: "TargetDown",
    message: `The external name ${dnsName} stands for a Service of this cluster that is missing, or not all of whose ports lead to a ready Pod.`,
    fix: "Correct externalName, or mend that Service.",
  } as const;
  if (!aliased) return step("target", dnsName, "", down(fault));

  const backend = { ...from, service: aliased };
  const clusterIps = clusterIpsOf(aliased);
  if (clusterIps.length === 0) {
    const isReady = hasReadyEndpoint(from.network.slicesOf(key));
    return step("target", dnsName, "Has a ready endpoint", isReady ? undefined : down(fault));
  }
  const end: Step = {
    ...endpointsStep(backend, clusterIps.slice(0, 1)),
    kind: "target",
    name: dnsName,
  };
  if (aliased.metadata.namespace === from.service.metadata.namespace) return end;
  // The readers of this Service may have no right to the details of one in another namespace.
  const doubt = end.finding ?? end.warnings?.[0];
  const status = passes(end.finding) ? "Degraded" : "Down";
  return {
    ...step("target", dnsName, "Has a ready endpoint", end.finding && { ...fault, status }),
    warnings:
      doubt && !end.finding
        ? [{ ...fault, reason: doubt.reason, message: `Traffic may not reach the Pods behind ${dnsName}.` }]
        : [],
  };
}
