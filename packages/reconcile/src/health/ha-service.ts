import { isEqual } from "es-toolkit";
import { routeBetween } from "../ha-service/routes.ts";
import type { EndpointSlice, Service } from "../kubernetes/types.ts";
import { clusterIpsOf, hostnameOf } from "../service/intent.ts";
import { serviceViolations } from "../service/validate.ts";
import { endpointsStep } from "./backends.ts";
import type { Clock } from "./evidence.ts";
import { invalidSpec } from "./finding.ts";
import { assessOnGroup, type Cargo, locate, type OnGroupEvidence } from "./on-group.ts";
import { type Assessment, serviceStep } from "./path.ts";

export interface HaServiceEvidence extends OnGroupEvidence {
  service: Service;
  slices: EndpointSlice[];
}

export function assessHaService(evidence: HaServiceEvidence, clock: Clock): Assessment {
  const { service } = evidence;
  const hostname = hostnameOf(service);
  const endpoints = endpointsStep(service, evidence.slices);
  const cargo: Cargo = {
    request: {
      kind: "Service",
      object: service,
      hostname,
      refusal: invalidSpec("Service", serviceViolations(service)),
    },
    fits: ({ route }, addresses) => isEqual(routeBetween(addresses, clusterIpsOf(service)), route),
    isCurrent: true,
    isOffered: !endpoints.finding,
    passes: !endpoints.finding,
    finding: endpoints.finding,
    steps: (refusal) => [serviceStep(service, refusal), endpoints],
  };
  return assessOnGroup(evidence, locate(evidence, service, hostname), cargo, clock);
}
