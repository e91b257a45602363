// Checks whether what a proxy sends to a Service's cluster IP reaches a Pod.

import { compact, uniq, uniqBy } from "es-toolkit";
import { latest } from "../../health/evidence.ts";
import {
  degraded,
  down,
  excerpt,
  type Finding,
  listed,
  type Problem,
  plural,
  waiting,
  worstOfParallel,
} from "../../health/finding.ts";
import { type Step, step, warningsOn } from "../../health/path.ts";
import { kubectl } from "../../health/pod.ts";
import { keyOf, labelOf } from "../../kubernetes/objects.ts";
import type { EndpointSlice, Pod, Service, ServicePort } from "../../kubernetes/types.ts";
import { hasReadyEndpoint } from "../endpoints.ts";
import { handWrittenEndpointWarning, undeclaredPortWarning } from "./endpoint-warnings.ts";
import {
  type Backend,
  describePort,
  type Endpoint,
  endpointsOf,
  familyOf,
  podBehind,
  receiversAmong,
  slicesBehind,
} from "./network.ts";
import { networkPodOf } from "./network-pod.ts";
import { networkPolicyWarning } from "./network-policy.ts";

export interface PortCheck {
  finding?: Finding;
  warnings: Problem[];
  /** The endpoints that get the port's traffic. */
  receivers: Endpoint[];
}

const proxyNameLabel = "service.kubernetes.io/service-proxy-name";

const slicesOf = ({ service, network }: Backend): EndpointSlice[] =>
  network.slicesOf(keyOf(service.metadata));

/** A dual-stack Service lists each Pod once for each family. */
const distinctEndpointsIn = (slices: EndpointSlice[]) =>
  uniqBy(
    slices.flatMap((slice) => slice.endpoints ?? []),
    ({ targetRef, addresses }) => targetRef?.uid ?? addresses[0],
  ).map(({ addresses: [ip = ""], targetRef, conditions }) => ({ ip, podUid: targetRef?.uid, ...conditions }));

function selectorOf({ spec }: Service): string {
  return excerpt(
    Object.entries(spec.selector ?? {})
      .map(([key, value]) => `${key}=${value}`)
      .join(","),
  );
}

const onPods = (service: Service, verb: string) => kubectl(service, `${verb} pods -l ${selectorOf(service)}`);

function noEndpointsProblem(service: Service, total: number): Problem {
  const reason = "NoReadyEndpoints";
  const selector = selectorOf(service);
  if (!selector) {
    return {
      reason,
      message: "The Service has no selector, and no EndpointSlice gives it a ready endpoint.",
      fix: `Add a selector, or an EndpointSlice labelled kubernetes.io/service-name=${service.metadata.name}.`,
    };
  }
  return total === 0
    ? {
        reason,
        message: `No running Pod matches the Service's selector, ${selector}.`,
        fix: `Start the workload, or correct the selector. See what matches with ${onPods(service, "get")}.`,
      }
    : {
        reason,
        message: `The Service has ${plural(total, "Pod")} behind it, and none is ready.`,
        fix: `Find the failing container or readiness probe with ${onPods(service, "describe")}.`,
      };
}

function missingPortProblem(
  { service, network }: Backend,
  port: ServicePort,
  slices: EndpointSlice[],
): Problem {
  const reason = "NoEndpointsForPort";
  const { name = "", targetPort, protocol = "TCP" } = port;
  if (!selectorOf(service) || typeof targetPort !== "string") {
    return {
      reason,
      message: `No EndpointSlice with a ready endpoint has a ${protocol} port ${name ? `named "${name}"` : "without a name"}, so the Service's port ${describePort(port)} leads nowhere.`,
      fix: "Give the EndpointSlice a port with a number, and with the same name and protocol as the Service's.",
    };
  }
  const names = distinctEndpointsIn(slices)
    .flatMap((each) => podBehind(each, network) ?? [])
    .filter(({ metadata }) => metadata.namespace === service.metadata.namespace)
    .flatMap(({ ports }) =>
      ports.flatMap((each) => (each.name && each.protocol === protocol ? `"${each.name}"` : [])),
    );
  return {
    reason,
    message: `The Service's port ${describePort(port)} has the targetPort "${targetPort}", and no ready Pod has a ${protocol} port of that name.`,
    fix: `Set targetPort to the number or name of the container's port${names.length ? ` (the Pods have ${listed(uniq(names))})` : ""}, or name that port "${targetPort}".`,
  };
}

/** Says why a port has no endpoint. The cause is the first of readiness, address family and port that rules all of them out. */
function deadPortProblem(backend: Backend, port: ServicePort, clusterIp: string): Problem {
  const slices = slicesOf(backend);
  if (!hasReadyEndpoint(slices))
    return noEndpointsProblem(backend.service, distinctEndpointsIn(slices).length);
  const behind = slicesBehind(clusterIp, slices);
  if (hasReadyEndpoint(behind)) return missingPortProblem(backend, port, behind);
  const family = familyOf(clusterIp);
  return {
    reason: "NoEndpointsForFamily",
    message: `The proxy forwards to the cluster IP ${clusterIp}, and none of the Service's ready endpoints is in an EndpointSlice that kube-proxy uses for ${family}.`,
    fix: `Give the backends ${family} addresses, or take ${family} out of the Service's ipFamilies. A hand-written slice needs \`addressType: ${family}\`, and no headless label.`,
  };
}

/** Kubernetes gives every Service with a selector a slice, even an empty one, a moment after it is created. */
function deadPortFinding(backend: Backend, port: ServicePort, clusterIp: string): Finding {
  const { service, clock } = backend;
  const problem = deadPortProblem(backend, port, clusterIp);
  if (!selectorOf(service) || slicesOf(backend).length > 0) return down(problem);
  const message = "Waiting for Kubernetes to list the Service's endpoints.";
  return waiting(clock, latest(service.metadata.creationTimestamp), { ...problem, message, stuck: problem });
}

function strandedFinding(stranded: Pod[], total: number, port: ServicePort): Finding | undefined {
  if (stranded.length === 0) return undefined;
  const where = listed(stranded.map(({ metadata, spec }) => `${metadata.name} on ${spec.nodeName}`));
  return (stranded.length === total ? down : degraded)({
    reason: "NoLocalEndpoints",
    message: `The Service has internalTrafficPolicy: Local, and port ${describePort(port)} has no ready endpoint on the node of the proxy ${where}.`,
    fix: "Set `internalTrafficPolicy: Cluster`, or run a backend on every node that a proxy may run on.",
  });
}

/** Reports endpoints that get traffic although they are shutting down or not serving. */
function unfitFinding(service: Service, receivers: Endpoint[]): Finding | undefined {
  if (receivers.some(({ ready }) => !ready)) {
    return degraded({
      reason: "NoReadyEndpoints",
      message: "The only endpoints left for the proxy are shutting down.",
      fix: "Start the workload again, or find out why the Pods that replace them are not ready.",
    });
  }
  const unready = receivers.filter(({ serving }) => !serving).length;
  if (unready === 0) return undefined;
  const share = `${unready} of the ${plural(receivers.length, "endpoint")} that traffic goes to ${unready === 1 ? "is" : "are"} not serving`;
  return degraded(
    service.spec.publishNotReadyAddresses && selectorOf(service)
      ? {
          reason: "EndpointsNotServing",
          message: `${share}, because publishNotReadyAddresses keeps Pods that are not ready in use.`,
          fix: `Remove publishNotReadyAddresses, or find the failing readiness probe with ${onPods(service, "describe")}.`,
        }
      : {
          reason: "EndpointsNotServing",
          message: `${share}, although the EndpointSlice has every one of them ready.`,
          fix: "Mend those backends, or set `ready: false` for them in the EndpointSlice.",
        },
  );
}

function otherProxyWarning(service: Service): Problem | undefined {
  if (labelOf(service, proxyNameLabel) === undefined) return undefined;
  return {
    reason: "OtherServiceProxy",
    message: `The Service ${service.metadata.name} has the label ${proxyNameLabel}, so kube-proxy does not serve the cluster IP that the proxy forwards to.`,
    fix: "Remove the label, unless the service proxy that it names runs on the proxies' nodes.",
  };
}

function firstWarning<T>(items: T[], warningOf: (item: T) => Problem | undefined): Problem | undefined {
  return items.values().map(warningOf).find(Boolean);
}

/** Follows one port of one cluster IP from each proxy to the endpoints. */
export function checkPort(backend: Backend, port: ServicePort, clusterIp: string): PortCheck {
  const { service, proxies, network } = backend;
  const endpoints = endpointsOf(port, slicesBehind(clusterIp, slicesOf(backend)));
  const anywhere = receiversAmong(endpoints);
  if (anywhere.length === 0)
    return { finding: deadPortFinding(backend, port, clusterIp), warnings: [], receivers: [] };

  const routes = proxies.map((proxy) => ({
    proxy,
    receivers:
      service.spec.internalTrafficPolicy === "Local"
        ? receiversAmong(endpoints.filter(({ nodeName }) => nodeName === proxy.spec.nodeName))
        : anywhere,
  }));
  const stranded = routes.filter((route) => route.receivers.length === 0).map(({ proxy }) => proxy);
  const receivers = routes.length > 0 ? uniq(routes.flatMap((route) => route.receivers)) : anywhere;
  return {
    receivers,
    finding: strandedFinding(stranded, proxies.length, port) ?? unfitFinding(service, receivers),
    warnings: compact([
      firstWarning(routes, (route) => {
        const proxy = networkPodOf(route.proxy);
        return firstWarning(route.receivers, (each) =>
          networkPolicyWarning(service.metadata, proxy, each, network),
        );
      }),
      firstWarning(receivers, (each) => undeclaredPortWarning(backend, port, each)),
      firstWarning(receivers, (each) => handWrittenEndpointWarning(backend, each)),
      otherProxyWarning(service),
    ]),
  };
}

/** How many of the Service's endpoints are ready, in a few words. */
function readinessOf(backend: Backend): string {
  const endpoints = distinctEndpointsIn(slicesOf(backend));
  const ready = endpoints.filter((each) => each.ready !== false && each.serving !== false);
  // Only the slice's author vouches for an endpoint that is no Pod.
  const isUnchecked = !selectorOf(backend.service) && ready.some((each) => !podBehind(each, backend.network));
  return `${ready.length}/${endpoints.length} ${isUnchecked ? "listed as ready; not checked" : "ready"}`;
}

/** "1/1 ready" would mislead beside a fault that is not one of readiness. */
export function summaryOf(backend: Backend, finding: Finding | undefined): string {
  const isOfReadiness = !finding || ["NoReadyEndpoints", "EndpointsNotServing"].includes(finding.reason);
  return step("endpoints", "", readinessOf(backend), isOfReadiness ? undefined : finding).summary;
}

/** Makes the last step for a proxy that forwards whole addresses, and so every port of these cluster IPs. */
export function endpointsStep(backend: Backend, clusterIps: string[]): Step {
  const ports = backend.service.spec.ports ?? [];
  const checks = clusterIps.flatMap((ip) => ports.map((port) => checkPort(backend, port, ip)));
  const finding = worstOfParallel(checks.map((check) => check.finding));
  return {
    kind: "endpoints",
    name: "Endpoints",
    summary: summaryOf(backend, finding),
    finding,
    warnings: warningsOn(checks),
  };
}
