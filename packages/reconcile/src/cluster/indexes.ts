// How related objects are found. See `lookUp` for why none of these may depend on a setting.

import type { ProxyKind } from "../common/kind.ts";
import { perObject } from "../common/memoize.ts";
import { Annotation } from "../common/names.ts";
import type { ProxyClass } from "../crds/proxy-class.ts";
import { serviceKeyOfSlice } from "../exposure/endpoints.ts";
import { backendKeysOf } from "../exposure/handlers.ts";
import { hostnameOfIngress } from "../exposure/ingress-intent.ts";
import { hostnameOf } from "../exposure/service-intent.ts";
import { annotationOf } from "../kubernetes/objects.ts";
import type { EndpointSlice, Ingress, KubeObject, Service } from "../kubernetes/types.ts";
import { parentFor, parentKey } from "../proxy/parent.ts";
import { deviceIdOf } from "../proxy/state.ts";
import type { Indexer, SecretReader } from "./sources.ts";

export const byGroupAnnotation: Indexer<KubeObject> = (object) => [
  annotationOf(object, Annotation.proxyGroup),
];

/** By the hostname, in lower case, that an object would ask a ProxyGroup for. */
export const byRequestedHost: { Service: Indexer<Service>; Ingress: Indexer<Ingress> } = {
  Service: (service) => [annotationOf(service, Annotation.proxyGroup) && hostnameOf(service).toLowerCase()],
  Ingress: (ingress) => [
    annotationOf(ingress, Annotation.proxyGroup) && hostnameOfIngress(ingress).toLowerCase(),
  ],
};

export const byBackendOrNamespace: Indexer<Ingress> = (ingress) => [
  ingress.metadata.namespace,
  ...backendKeysOf(ingress),
];

export const byService: Indexer<EndpointSlice> = (slice) => [serviceKeyOfSlice(slice)];

export const byDevice = perObject(
  (reader: SecretReader<KubeObject>): Indexer<KubeObject> =>
    (secret) => [deviceIdOf(reader.stateOf(secret))],
);

/** Most Services have neither a class nor a Tailnet nor a long name, and so take no room in these. */
export const indexesOfKind = perObject(
  (kind: ProxyKind): Record<"byClass" | "byTailnet" | "byShortenedName", Indexer<KubeObject>> => ({
    byClass: (object) => [kind.classNameOf?.(object, {})],
    byTailnet: (object) => [kind.tailnetOf(object) || undefined],
    byShortenedName(object) {
      const parent = parentFor(kind.parentLabels, object);
      return parent.name === object.metadata.name ? [] : [parentKey(parent)];
    },
  }),
);

export const byStaticEndpoints: Indexer<ProxyClass> = ({ spec }) => [
  spec.staticEndpoints && "staticEndpoints",
];
