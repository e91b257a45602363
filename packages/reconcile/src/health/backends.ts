import { uniqBy } from "es-toolkit";
import type { EndpointSlice, Service } from "../kubernetes/types.ts";
import { hasReadyEndpoint } from "../service/endpoints.ts";
import { down, type Problem, plural } from "./finding.ts";
import type { Step } from "./path.ts";

function noEndpointsProblem({ metadata, spec }: Service, total: number): Problem {
  const reason = "NoReadyEndpoints";
  const selector = Object.entries(spec.selector ?? {})
    .map(([key, value]) => `${key}=${value}`)
    .join(",");
  if (!selector) {
    return {
      reason,
      message: "The Service has no selector, and no EndpointSlice gives it a ready endpoint.",
      fix: `Add a selector, or an EndpointSlice labelled kubernetes.io/service-name=${metadata.name}.`,
    };
  }
  const command = (verb: string) => `\`kubectl -n ${metadata.namespace} ${verb} pods -l ${selector}\``;
  return total === 0
    ? {
        reason,
        message: `No running Pod matches the Service's selector, ${selector}.`,
        fix: `Start the workload, or correct the selector. See what matches with ${command("get")}.`,
      }
    : {
        reason,
        message: `The Service has ${plural(total, "Pod")} behind it, and none is ready.`,
        fix: `Find the failing container or readiness probe with ${command("describe")}.`,
      };
}

export function endpointsStep(service: Service, slices: EndpointSlice[]): Step {
  // A dual-stack Service lists each Pod once for each family.
  const endpoints = uniqBy(
    slices.flatMap((slice) => slice.endpoints ?? []),
    ({ targetRef, addresses }) => targetRef?.uid ?? addresses[0],
  );
  const ready = endpoints.filter(({ conditions }) => conditions?.ready !== false).length;
  return {
    kind: "endpoints",
    name: "Endpoints",
    summary: `${ready}/${endpoints.length} ready`,
    finding: hasReadyEndpoint(slices) ? undefined : down(noEndpointsProblem(service, endpoints.length)),
  };
}
