import { Label } from "../common/names.ts";
import { keyOf, labelOf } from "../kubernetes/objects.ts";
import type { EndpointSlice } from "../kubernetes/types.ts";

/** The `namespace/name` of the Service that a slice belongs to. */
export function serviceKeyOfSlice(slice: EndpointSlice): string | undefined {
  const name = labelOf(slice, Label.serviceName);
  return name && keyOf({ namespace: slice.metadata.namespace, name });
}

/** An endpoint that does not state its readiness is ready, by Kubernetes' definition. */
export function hasReadyEndpoint(slices: EndpointSlice[]): boolean {
  return slices.some(({ endpoints }) => endpoints?.some(({ conditions }) => conditions?.ready !== false));
}
