import { isEqual } from "es-toolkit";
import { routeBetween } from "../ha-service/routes.ts";
import { keyOf } from "../kubernetes/objects.ts";
import type { Service } from "../kubernetes/types.ts";
import { hasReadyEndpoint } from "../service/endpoints.ts";
import { clusterIpsOf, hostnameOf } from "../service/intent.ts";
import { serviceViolations } from "../service/validate.ts";
import { endpointsStep, podsOf } from "./backends.ts";
import type { Clock } from "./evidence.ts";
import { forwardingWarnings } from "./exposure-warnings.ts";
import { down, invalidSpec, passes } from "./finding.ts";
import type { Network } from "./network.ts";
import { assessOnGroup, type Cargo, locate, type OnGroupEvidence } from "./on-group.ts";
import { type Assessment, serviceStep } from "./path.ts";

export interface HaServiceEvidence extends OnGroupEvidence {
  service: Service;
  network: Network;
}

export function assessHaService(evidence: HaServiceEvidence, clock: Clock): Assessment {
  const { service, network } = evidence;
  const hostname = hostnameOf(service);
  const location = locate(evidence, service, hostname);
  const proxies = podsOf((location.live?.group ?? evidence.group)?.proxy);
  const endpoints = endpointsStep({ service, proxies, network, clock }, clusterIpsOf(service));
  // The operator withdraws a Service that has no ready endpoint, even while some that are shutting down still serve.
  const isOffered = hasReadyEndpoint(network.slicesOf(keyOf(service.metadata)));
  const finding =
    endpoints.finding?.status === "Degraded" && !isOffered ? down(endpoints.finding) : endpoints.finding;
  const cargo: Cargo = {
    request: {
      kind: "Service",
      object: service,
      hostname,
      refusal: invalidSpec("Service", serviceViolations(service)),
    },
    fits: ({ route }, addresses) => isEqual(routeBetween(addresses, clusterIpsOf(service)), route),
    isCurrent: true,
    isOffered,
    passes: passes(finding) === true,
    finding,
    steps: (refusal) => [serviceStep(service, refusal), { ...endpoints, finding }],
  };
  const assessment = assessOnGroup(evidence, location, cargo, clock);
  const warnings = [
    ...(endpoints.warnings ?? []),
    ...forwardingWarnings(service, clusterIpsOf(service), assessment.addresses ?? []),
    ...(assessment.warnings ?? []),
  ];
  return { ...assessment, warnings };
}
