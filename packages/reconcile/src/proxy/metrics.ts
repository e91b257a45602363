import { isEqual } from "es-toolkit";
import { metricsPort } from "../class/overlay.ts";
import { Label } from "../common/names.ts";
import type { ProxyClass } from "../crds/proxy-class.ts";
import { fitLabel } from "../kubernetes/label-value.ts";
import { labelOf } from "../kubernetes/objects.ts";
import { optionalResource, services } from "../kubernetes/resources.ts";
import type { KubeObject, Service, StringMap } from "../kubernetes/types.ts";
import { controlledBy, updatedChild } from "./children.ts";
import { type Parent, parentKey, parentLabels } from "./parent.ts";

export interface ServiceMonitor extends KubeObject {
  spec: object;
}

export const serviceMonitors = optionalResource<ServiceMonitor>(
  "monitoring.coreos.com/v1",
  "ServiceMonitor",
  "servicemonitors",
);

const PrometheusLabel = {
  job: "ts_prom_job",
  type: "ts_proxy_type",
  parentName: "ts_proxy_parent_name",
  parentNamespace: "ts_proxy_parent_namespace",
} as const;

const parentTypes = {
  ingress_service: "svc",
  egress_service: "svc",
  ingress_resource: "ingress",
  connector: "connector",
  proxygroup: "proxygroup",
} as const;

export interface MetricsTarget {
  /** The parent as its Pods' labels name it. */
  parent: Parent;
  type: keyof typeof parentTypes;
  statefulSetName?: string;
  /** Leave it out for a proxy that is going, or that cannot serve metrics. */
  proxyClass?: ProxyClass;
}

export function metricsKey(parent: Parent): string {
  return parentKey({ ...parent, name: fitLabel(parent.name) });
}

/** This indexes metrics Services and ServiceMonitors by `metricsKey`. */
export function metricsKeysOf(object: KubeObject): string[] {
  const type = labelOf(object, PrometheusLabel.type) as MetricsTarget["type"];
  const name = labelOf(object, PrometheusLabel.parentName);
  if (!name || !labelOf(object, Label.metricsTarget)) return [];
  const namespace = labelOf(object, PrometheusLabel.parentNamespace);
  return [parentKey({ type: parentTypes[type], namespace, name })];
}

/** This returns undefined if the proxy is to have no metrics Service. */
export function metricsService(
  { parent, type, statefulSetName, proxyClass }: MetricsTarget,
  namespace: string,
): Service | undefined {
  if (!statefulSetName || !proxyClass?.spec.metrics?.enable || type === "egress_service") return undefined;
  const job = ["ts", type, parent.namespace, parent.name].filter(Boolean).join("_");
  return {
    metadata: {
      name: `${statefulSetName}-metrics`,
      namespace,
      labels: {
        [Label.managed]: "true",
        [Label.metricsTarget]: statefulSetName,
        [PrometheusLabel.type]: type,
        [PrometheusLabel.parentName]: fitLabel(parent.name),
        ...(parent.namespace && { [PrometheusLabel.parentNamespace]: parent.namespace }),
        [PrometheusLabel.job]: fitLabel(job),
      },
    },
    spec: {
      type: "ClusterIP",
      selector: parentLabels(parent),
      ports: [{ name: "metrics", protocol: "TCP", port: metricsPort, targetPort: metricsPort }],
    },
  };
}

/** Takes the metrics Service as planned, and the UID that it has in the cluster. */
export function serviceMonitor(
  { metadata }: Service,
  uid: string,
  classLabels: StringMap = {},
): ServiceMonitor {
  const { name, namespace, labels } = metadata;
  return {
    metadata: {
      name,
      namespace,
      labels: { ...classLabels, ...labels },
      ownerReferences: controlledBy(services, { metadata: { name, uid } }),
    },
    spec: {
      endpoints: [{ port: "metrics" }],
      jobLabel: PrometheusLabel.job,
      namespaceSelector: { matchNames: [namespace] },
      selector: { matchLabels: labels },
      targetLabels: [PrometheusLabel.parentName, PrometheusLabel.parentNamespace, PrometheusLabel.type],
    },
  };
}

/** Labels decide which Prometheus scrapes it, so one that the class has dropped must go. */
export function updatedMonitor(current: ServiceMonitor, desired: ServiceMonitor): ServiceMonitor | undefined {
  const relabelled = { ...current, metadata: { ...current.metadata, labels: desired.metadata.labels } };
  const next = updatedChild(relabelled, desired) ?? relabelled;
  return isEqual(next, current) ? undefined : next;
}
