// Follows an exposed ExternalName Service from its proxy to whatever the name stands for.

import { compact } from "es-toolkit";
import { hasReadyEndpoint } from "../../exposure/endpoints.ts";
import { endpointsStep } from "../../exposure/health/backends.ts";
import { type Backend, endpointsOf, type Network } from "../../exposure/health/network.ts";
import { networkPodOf } from "../../exposure/health/network-pod.ts";
import { networkPolicyWarning } from "../../exposure/health/network-policy.ts";
import { asTailnetPorts, closedPortsOf, closedPortWarnings } from "../../exposure/health/target-ports.ts";
import { down, passes } from "../../health/finding.ts";
import { idleStep, type Step, step } from "../../health/path.ts";
import { clusterIpsOf } from "../../kubernetes/addresses.ts";
import { keyOf } from "../../kubernetes/objects.ts";
import type { Service, ServicePort } from "../../kubernetes/types.ts";

/** The `namespace/name` of the Service that a name in the cluster's DNS stands for. Any domain but the default may be another cluster's. */
export function serviceKeyOfDnsName(dnsName = ""): string | undefined {
  const [, name, namespace] = dnsName.match(/^([^.]+)\.([^.]+)\.svc(?:\.cluster\.local\.?)?$/) ?? [];
  return name && keyOf({ namespace, name });
}

/** The Services that a name leads through, one alias after another. */
function follow(
  dnsName: string,
  network: Network,
): { chain: Service[]; end: "service" | "nowhere" | "outside" } {
  const chain: Service[] = [];
  for (let key = serviceKeyOfDnsName(dnsName); key; ) {
    const service = network.service(key);
    if (!service || chain.includes(service)) return { chain, end: "nowhere" };
    chain.push(service);
    if (service.spec.type !== "ExternalName") return { chain, end: "service" };
    key = serviceKeyOfDnsName(service.spec.externalName);
  }
  return { chain, end: "outside" };
}

/** A headless Service's name leads straight to its Pods, so the ports that count are theirs. */
function headlessStep({ service, network, proxies }: Backend, dnsName: string, asked: ServicePort[]): Step {
  const slices = network.slicesOf(keyOf(service.metadata));
  if (!hasReadyEndpoint(slices)) return step("target", dnsName, "", down(faultOf(dnsName)));
  const endpoints = (service.spec.ports ?? [])
    .flatMap((port) => endpointsOf(port, slices))
    .filter(({ ready }) => ready);
  const open = asTailnetPorts(endpoints);
  const used = endpoints.filter((each) => closedPortsOf([each], asTailnetPorts(asked)).length === 0);
  const blocked = proxies
    .map(networkPodOf)
    .flatMap((proxy) => used.map((each) => networkPolicyWarning(service.metadata, proxy, each, network)));
  return {
    ...step("target", dnsName, "Has a ready endpoint"),
    warnings: [...closedPortWarnings(dnsName, closedPortsOf(asked, open)), ...compact(blocked).slice(0, 1)],
  };
}

/** Of the aliased Service's ports, only those count that the alias lists, if it lists any of them. */
function clusterIpStep(backend: Backend, dnsName: string, asked: ServicePort[]): Step {
  const { service } = backend;
  const { ports = [] } = service.spec;
  const used = ports.filter((port) => closedPortsOf([port], asTailnetPorts(asked)).length === 0);
  const narrowed = used.length > 0 ? { ...service, spec: { ...service.spec, ports: used } } : service;
  const end = endpointsStep({ ...backend, service: narrowed }, clusterIpsOf(service).slice(0, 1));
  const open = asTailnetPorts(ports);
  const warnings = [
    ...closedPortWarnings(dnsName, closedPortsOf(asked, open), open),
    ...(end.warnings ?? []),
  ];
  return { ...end, kind: "target", name: dnsName, warnings };
}

function faultOf(dnsName: string) {
  return {
    reason: "TargetDown",
    message: `The external name ${dnsName} stands for a Service of this cluster that is missing, or not all of whose ports lead to a ready Pod.`,
    fix: "Correct externalName, or mend that Service.",
  } as const;
}

/** A name in the cluster's own DNS is followed to its endpoints. Nothing in the cluster tells what lies behind any other. */
export function externalNameStep(dnsName: string, from: Backend): Step {
  const { chain, end: where } = follow(dnsName, from.network);
  const aliased = chain.at(-1);
  const fault = faultOf(dnsName);
  if (where === "outside") return idleStep("target", dnsName, "External name; not checked");
  if (where === "nowhere" || !aliased) return step("target", dnsName, "", down(fault));

  const stepOf = clusterIpsOf(aliased).length > 0 ? clusterIpStep : headlessStep;
  const end = stepOf({ ...from, service: aliased }, dnsName, from.service.spec.ports ?? []);
  if (chain.every(({ metadata }) => metadata.namespace === from.service.metadata.namespace)) return end;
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
