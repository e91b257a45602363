// What is left of an object once times, counters and keys are taken out. Everything else is compared.

import type { Connector } from "@taildeck/reconcile/crds";
import {
  type Condition,
  type ConfigMap,
  type EndpointSlice,
  type HasConditions,
  isDeleting,
  isPodReady,
  type KubeObject,
  type Pod,
  type Secret,
  type Service,
  type StringMap,
  textOf,
} from "@taildeck/reconcile/kubernetes";
import { cloneDeepWith, isEqual, mapValues, omit, omitBy, sortBy } from "es-toolkit";

const nodeIdentityKey = /^(_machinekey|_profiles|_current-profile|profile-\w+)$/;

function decode(data: StringMap = {}): StringMap {
  return mapValues(data, (_, key) => {
    const text = textOf(data, key) ?? "";
    if (/\.(crt|key|pem)$/.test(key)) return text && "<PEM>";
    return key === "egress-services" ? withSortedPorts(text) : text.replace(/tskey-[\w-]+/g, "<key>");
  });
}

/** The official operator writes an egress Service's ports in no fixed order. */
function withSortedPorts(json: string): string {
  return json.replace(/(?<="ports":)\[.*?\]/g, (ports) =>
    JSON.stringify(
      sortBy(JSON.parse(ports) as { targetPort: number; protocol: string }[], ["targetPort", "protocol"]),
    ),
  );
}

/** Our default images name their registry. The official operator's do not, and its Recorders get its own patch version. */
const comparable = (image: string): string =>
  image.replace(/^docker\.io\//, "").replace(/^(tailscale\/tsrecorder:v\d+\.\d+)\.\d+$/, "$1");

/** A workload's status is Kubernetes' own, so it is left out. */
function workloadView(object: KubeObject & { status?: object }): object {
  return cloneDeepWith(omit(object, ["status"]), (value, key) =>
    key === "image" ? comparable(value) : undefined,
  );
}

/** Kinds that need more than the common treatment. */
const refinements: Record<string, (object: never) => object> = {
  StatefulSet: workloadView,
  Deployment: workloadView,
  ValidatingAdmissionPolicy: (object: KubeObject & { status?: object }) => omit(object, ["status"]),
  CustomResourceDefinition: () => ({}),
  // The rest of it is its StatefulSet's template.
  Pod: (pod: Pod) => ({ ready: isPodReady(pod) }),
  ConfigMap: (object: ConfigMap) => ({ ...object, binaryData: decode(object.binaryData) }),
  Secret: (secret: Secret) => ({
    ...secret,
    data: decode(omitBy(secret.data ?? {}, (_, key) => nodeIdentityKey.test(String(key)))),
  }),
  // The official operator lists these two in no fixed order.
  EndpointSlice: (slice: EndpointSlice) => ({
    ...slice,
    endpoints: (slice.endpoints ?? []).toSorted((a, b) =>
      `${a.addresses}`.padStart(40).localeCompare(`${b.addresses}`.padStart(40)),
    ),
  }),
  Connector(connector: Connector) {
    const { hostname, tailnetIPs, devices = [] } = connector.status ?? {};
    const sorted = sortBy(devices, ["hostname"]);
    // The status repeats whichever device is listed first, so that has to follow the sorting.
    const repeatsFirst = isEqual({ hostname, tailnetIPs }, devices[0]);
    return { ...connector, status: { ...connector.status, ...(repeatsFirst && sorted[0]), devices: sorted } };
  },
  Service(service: Service) {
    if (service.spec.ports?.[0]?.name === "static-endpoint-port") {
      const ports = service.spec.ports.map(({ port, targetPort, nodePort: _, ...rest }) => ({
        ...rest,
        keepsPort: port === targetPort,
      }));
      return { ...service, spec: { ...service.spec, ports } };
    }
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
