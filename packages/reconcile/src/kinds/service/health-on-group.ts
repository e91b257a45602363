import { isEqual } from "es-toolkit";
import { hasReadyEndpoint } from "../../exposure/endpoints.ts";
import { endpointsStep } from "../../exposure/health/backends.ts";
import type { Network } from "../../exposure/health/network.ts";
import {
  assessOnGroup,
  type Destination,
  locate,
  type OnGroupEvidence,
} from "../../exposure/health/on-group.ts";
import { forwardingWarnings } from "../../exposure/health/warnings.ts";
import type { Clock } from "../../health/evidence.ts";
import { down, invalidSpec, passes } from "../../health/finding.ts";
import { type Assessment, serviceStep } from "../../health/path.ts";
import { podsOf } from "../../health/proxy.ts";
import { clusterIpsOf } from "../../kubernetes/addresses.ts";
import { keyOf } from "../../kubernetes/objects.ts";
import type { Service } from "../../kubernetes/types.ts";
import { routeBetween } from "../../proxy/formats/ingress-routes.ts";

export interface HaServiceEvidence extends OnGroupEvidence {
  service: Service;
  network: Network;
}

export function assessHaService(evidence: HaServiceEvidence, clock: Clock): Assessment {
  const { service, network } = evidence;
  const location = locate(evidence, service);
  const proxies = podsOf((location.live?.group ?? evidence.group)?.proxy);
  const endpoints = endpointsStep({ service, proxies, network, clock }, clusterIpsOf(service));
  // The operator withdraws a Service that has no ready endpoint, even while some that are shutting down still serve.
  const isOffered = hasReadyEndpoint(network.slicesOf(keyOf(service.metadata)));
  const finding =
    endpoints.finding?.status === "Degraded" && !isOffered ? down(endpoints.finding) : endpoints.finding;
  const destination: Destination = {
    object: service,
    refusal: invalidSpec("Service", evidence.plan.request.problems),
    fits: ({ route }, addresses) => isEqual(routeBetween(addresses, clusterIpsOf(service)), route),
    isCurrent: true,
    isOffered,
    passes: passes(finding) === true,
    finding,
    steps: (refusal) => [serviceStep(service, refusal), { ...endpoints, finding }],
    warnings: ({ addresses }) => [
      ...(endpoints.warnings ?? []),
      ...forwardingWarnings(service, clusterIpsOf(service), addresses),
    ],
  };
  return assessOnGroup(evidence, location, destination, clock);
}
