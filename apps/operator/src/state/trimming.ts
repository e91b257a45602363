// What the caches keep of objects that are large or many.
import { withoutManagedFields } from "@taildeck/kube";
import { Label } from "@taildeck/reconcile/common";
import { hasReadyEndpoint } from "@taildeck/reconcile/exposure";
import {
  type EndpointSlice,
  labelOf,
  type Secret,
  type Service,
  type StringMap,
} from "@taildeck/reconcile/kubernetes";
import { pickBy } from "es-toolkit";

/** Drops the data of Helm releases, which are large and which the operator never reads. */
export function trimSecret(secret: Secret): Secret {
  return withoutManagedFields(secret.type === "helm.sh/release.v1" ? { ...secret, data: undefined } : secret);
}

function ownKeys(map: StringMap = {}): StringMap | undefined {
  const kept = pickBy(map, (_, key) => /^(tailscale\.com|taildeck)\//.test(key)) as StringMap;
  return Object.keys(kept).length ? kept : undefined;
}

/** Outside our namespace a Service is only ever patched, so others' labels and annotations can go. */
export function trimService(service: Service, namespace: string): Service {
  if (service.metadata.namespace === namespace) return withoutManagedFields(service);
  const { managedFields: _, labels, annotations, ...metadata } = service.metadata;
  return {
    ...service,
    metadata: { ...metadata, labels: ownKeys(labels), annotations: ownKeys(annotations) },
  };
}

const oneReady = [{ addresses: [] }];

/** Outside our namespace it only matters whether a slice has a ready endpoint. */
export function trimSlice(slice: EndpointSlice, ownNamespace: string): EndpointSlice {
  const { name, namespace, uid, resourceVersion } = slice.metadata;
  // The API server sends an empty list as null.
  if (namespace === ownNamespace) return withoutManagedFields({ ...slice, endpoints: slice.endpoints ?? [] });
  const labels = { [Label.serviceName]: labelOf(slice, Label.serviceName) ?? "" };
  return {
    metadata: { name, namespace, uid, resourceVersion, labels },
    addressType: slice.addressType,
    endpoints: hasReadyEndpoint([slice]) ? oneReady : [],
  };
}
