// What is left of an object once times, counters and keys are taken out. Everything else is compared.
import type { HasConditions } from "@taildeck/reconcile/kubernetes/conditions";
import { isDeleting, isPodReady } from "@taildeck/reconcile/kubernetes/objects";
import type {
  Condition,
  ConfigMap,
  EndpointSlice,
  KubeObject,
  Pod,
  Secret,
  Service,
} from "@taildeck/reconcile/kubernetes/types";
import { isEqual, mapValues, omit, omitBy, sortBy } from "es-toolkit";

const nodeIdentityKey = /^(_machinekey|_profiles|_current-profile|profile-\w+)$/;

/** The official operator writes an entry's ports in any order. */
const withSortedPorts = (json: string): string =>
  JSON.stringify(JSON.parse(json), (key, value) =>
    key === "ports" ? sortBy(value, ["targetPort", "protocol"]) : value,
  );

const decode = (data = {}) =>
  mapValues(data, (value: string, key) => {
    const text = Buffer.from(value, "base64").toString();
    return key === "egress-services" ? withSortedPorts(text) : text.replace(/tskey-[\w-]+/g, "<key>");
  });

/** Kinds that need more than the common treatment. */
const refinements: Record<string, (object: never) => object> = {
  // Its status is Kubernetes' own.
  StatefulSet: (object: KubeObject & { status?: object }) => omit(object, ["status"]),
  Deployment: (object: KubeObject & { status?: object }) => omit(object, ["status"]),
  CustomResourceDefinition: () => ({}),
  // The rest of it is its StatefulSet's template.
  Pod: (pod: Pod) => ({ ready: isPodReady(pod) }),
  ConfigMap: (object: ConfigMap) => ({ ...object, binaryData: decode(object.binaryData) }),
  // Likewise its endpoints. A Pod's UID and address are random, so they are keyed by the alias that these will get.
  EndpointSlice: (slice: EndpointSlice) => ({
    ...slice,
    endpoints: Object.fromEntries(slice.endpoints?.map((each) => [each.hostname, each]) ?? []),
  }),
  Secret: (secret: Secret) => ({
    ...secret,
    data: decode(omitBy(secret.data ?? {}, (_, key) => nodeIdentityKey.test(String(key)))),
  }),
  Service(service: Service) {
    if (service.spec.type !== "LoadBalancer") return service;
    const ports = service.spec.ports?.map((port) => omit(port, ["nodePort"]));
    return { ...service, spec: { ...service.spec, ports } };
  },
};

function describe({ status, reason, message, observedGeneration }: Condition, generation?: number): string {
  const age = observedGeneration === generation ? " (current)" : " (stale)";
  return `${status} ${reason}${observedGeneration === undefined ? "" : age}: ${message}`;
}

export function viewOf(object: KubeObject & HasConditions): object {
  const { metadata, status } = object;
  const conditions = status?.conditions?.map((each) => [each.type, describe(each, metadata.generation)]);
  const common = {
    ...object,
    metadata: {
      ...omit(metadata, [
        "resourceVersion",
        "generation",
        "managedFields",
        "creationTimestamp",
        "deletionTimestamp",
      ]),
      deleting: isDeleting(object) || undefined,
    },
    // In a status, an empty list says the same as none.
    status: {
      ...omitBy(status ?? {}, (value) => isEqual(value, [])),
      conditions: Object.fromEntries(conditions ?? []),
    },
  };
  const refine = refinements[object.kind ?? ""];
  return refine?.((object.kind === "Pod" ? object : common) as never) ?? common;
}
