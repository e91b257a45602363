import type {
  Connector,
  ProxyClass,
  ProxyGroup,
  ProxyGroupPolicy,
  Recorder,
  Tailnet,
} from "@taildeck/reconcile/crds";
import type { PeerRelay } from "@taildeck/reconcile/kinds/peer-relay";
import {
  type Ingress,
  parseKey,
  type Secret,
  type Service,
  type StringMap,
  toBase64,
} from "@taildeck/reconcile/kubernetes";
import { mapValues } from "es-toolkit";

export { workload } from "@taildeck/sandbox";

// Namespaced objects are named by key, `namespace/name`. Annotations are spelled out as a user would type them.

const apiVersion = "tailscale.com/v1alpha1";

export interface ServiceOptions {
  annotations?: StringMap;
  labels?: StringMap;
  spec?: Service["spec"];
}

export const groupKey = "tailscale.com/proxy-group";
export const hostnameKey = "tailscale.com/hostname";
export const classKey = "tailscale.com/proxy-class";

export const withHostname = (name: string): ServiceOptions => ({ annotations: { [hostnameKey]: name } });
export const usingClass = (name: string): ServiceOptions => ({ labels: { [classKey]: name } });

/** A ClusterIP Service that selects the `workload` of the same key. */
export function service(key: string, { annotations, labels, spec }: ServiceOptions = {}): Service {
  const name = parseKey(key);
  return {
    apiVersion: "v1",
    kind: "Service",
    metadata: { ...name, annotations, labels },
    spec: { selector: { app: name.name }, ports: [{ name: "http", port: 80, targetPort: 8080 }], ...spec },
  };
}

/** A Tailscale load balancer, which gets a standalone proxy. */
export function loadBalancer(key: string, options: ServiceOptions = {}): Service {
  const spec = { type: "LoadBalancer", loadBalancerClass: "tailscale", allocateLoadBalancerNodePorts: false };
  return service(key, { ...options, spec: { ...spec, ...options.spec } });
}

/** A Tailscale load balancer on an ingress ProxyGroup. It is advertised only once it has a ready `workload`. */
export function haService(key: string, group: string, options: ServiceOptions = {}): Service {
  return loadBalancer(key, {
    ...options,
    annotations: { [groupKey]: group, ...options.annotations },
  });
}

/** An ExternalName Service whose annotations name its target on the tailnet. */
export function egressService(key: string, annotations: StringMap): Service {
  const ports = [{ name: "http", port: 80, targetPort: 80 }];
  const spec = { type: "ExternalName", externalName: "placeholder", selector: undefined, ports };
  return service(key, { annotations, spec });
}

export const backend = (name: string, port: number | string = 80) => ({
  service: { name, port: typeof port === "number" ? { number: port } : { name: port } },
});

export interface IngressOptions extends Omit<ServiceOptions, "spec"> {
  /** Its TLS host. */
  host?: string;
  group?: string;
  spec?: Ingress["spec"];
}

/** A Tailscale Ingress whose default backend is the `service` of the same key. */
export function ingress(
  key: string,
  { annotations, labels, host, group, spec }: IngressOptions = {},
): Ingress {
  const name = parseKey(key);
  return {
    apiVersion: "networking.k8s.io/v1",
    kind: "Ingress",
    metadata: {
      ...name,
      labels,
      annotations: { ...annotations, ...(group && { [groupKey]: group }) },
    },
    spec: {
      ingressClassName: "tailscale",
      defaultBackend: backend(name.name),
      tls: host ? [{ hosts: [host] }] : undefined,
      ...spec,
    },
  };
}

export function recorder(name: string, spec: Recorder["spec"] = { enableUI: true }): Recorder {
  return { apiVersion, kind: "Recorder", metadata: { name }, spec };
}

export function peerRelay(name: string, spec: PeerRelay["spec"] = {}): PeerRelay {
  return { apiVersion, kind: "PeerRelay", metadata: { name }, spec };
}

export function connector(name: string, spec: Connector["spec"]): Connector {
  return { apiVersion, kind: "Connector", metadata: { name }, spec };
}

export function proxyGroup(name: string, spec: Partial<ProxyGroup["spec"]> = {}): ProxyGroup {
  return { apiVersion, kind: "ProxyGroup", metadata: { name }, spec: { type: "ingress", ...spec } };
}

export function proxyGroupPolicy(key: string, spec: ProxyGroupPolicy["spec"]): ProxyGroupPolicy {
  return { apiVersion, kind: "ProxyGroupPolicy", metadata: parseKey(key), spec };
}

export function apiServerGroup(
  name: string,
  kubeAPIServer: ProxyGroup["spec"]["kubeAPIServer"] = {},
  replicas = 1,
): ProxyGroup {
  return proxyGroup(name, { type: "kube-apiserver", replicas, kubeAPIServer });
}

export function proxyClass(name: string, spec: ProxyClass["spec"] = {}): ProxyClass {
  return { apiVersion, kind: "ProxyClass", metadata: { name }, spec };
}

/** The spec of a ProxyClass that has only these Pod settings. */
export const withPod = (pod: object): ProxyClass["spec"] => ({ statefulSet: { pod } });

export const classWithPod = (name: string, pod: object): ProxyClass => proxyClass(name, withPod(pod));

/** A bare Tailnet object; `cluster.addTailnet` makes a working one. Its Secret is `tailscale/<name>-credentials`. */
export function tailnet(name: string, loginUrl: string): Tailnet {
  const spec = { loginUrl, credentials: { secretName: `${name}-credentials` } };
  return { apiVersion, kind: "Tailnet", metadata: { name }, spec };
}

export function secret(key: string, values: StringMap): Secret {
  return { apiVersion: "v1", kind: "Secret", metadata: parseKey(key), data: mapValues(values, toBase64) };
}

/** A stand-in for the Prometheus operator's ServiceMonitor CRD. It accepts any spec. */
export const serviceMonitorCrd = {
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: "servicemonitors.monitoring.coreos.com" },
  spec: {
    group: "monitoring.coreos.com",
    scope: "Namespaced",
    names: { kind: "ServiceMonitor", plural: "servicemonitors" },
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } },
      },
    ],
  },
};
