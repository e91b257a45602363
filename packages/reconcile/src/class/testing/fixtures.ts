import { isPlainObject } from "es-toolkit";
import type { OperatorSettings } from "../../common/settings.ts";
import type { PodOverrides, ProxyClass, ProxyClassSpec } from "../../crds/proxy-class.ts";
import type { FieldPath } from "../problem.ts";

export const settings: OperatorSettings = {
  version: "1.2.3",
  namespace: "tailscale",
  clusterDomain: "cluster.local",
  loginUrl: "https://controlplane.example.com",
  ingressClassName: "tailscale",
  defaultLoadBalancer: false,
  proxyImage: "tailscale/tailscale:v1",
  proxyTags: ["tag:k8s"],
};

export function classWith(spec: ProxyClassSpec, name = "example"): ProxyClass {
  return { apiVersion: "tailscale.com/v1alpha1", kind: "ProxyClass", metadata: { name }, spec };
}

export function classWithPod(pod: PodOverrides, name?: string): ProxyClass {
  return classWith({ statefulSet: { pod } }, name);
}

/** Every value inside `value`, at any depth. */
export function* fieldsOf(value: unknown, parent: FieldPath = []): Generator<[FieldPath, unknown]> {
  const children = Array.isArray(value) ? value.entries() : isPlainObject(value) ? Object.entries(value) : [];
  for (const [key, child] of children) {
    yield [[...parent, key], child];
    yield* fieldsOf(child, [...parent, key]);
  }
}

/** Pod settings that the CRD takes and Kubernetes refuses, each with the field at fault. */
export const refusedPods: [path: string, pod: PodOverrides][] = [
  ["priorityClassName", { priorityClassName: "Very High" }],
  ["nodeName", { nodeName: "Node_1" }],
  ["nodeSelector.disk", { nodeSelector: { disk: "very fast" } }],
  ["tolerations[0].operator", { tolerations: [{ key: "a", operator: "exists" }] }],
  ["tolerations[1]", { tolerations: [{ key: "a" }, { effect: "NoSchedule" }] }],
  ["tolerations[0]", { tolerations: [{ key: "a", operator: "Exists", value: "b" }] }],
  ["tolerations[0]", { tolerations: [{ key: "a", effect: "NoSchedule", tolerationSeconds: 5 }] }],
  [
    "topologySpreadConstraints[0].maxSkew",
    {
      topologySpreadConstraints: [
        {
          maxSkew: 0,
          labelSelector: { matchLabels: { a: "b" } },
          topologyKey: "zone",
          whenUnsatisfiable: "DoNotSchedule",
        },
      ],
    },
  ],
  ["dnsPolicy", { dnsPolicy: "None" }],
  [
    "tailscaleInitContainer.securityContext.allowPrivilegeEscalation",
    { tailscaleInitContainer: { securityContext: { privileged: true, allowPrivilegeEscalation: false } } },
  ],
  [
    "tailscaleContainer.resources.requests.mem",
    { tailscaleContainer: { resources: { requests: { mem: "1Gi" } } } },
  ],
  [
    "tailscaleContainer.resources.requests.cpu",
    { tailscaleContainer: { resources: { requests: { cpu: -1 } } } },
  ],
  [
    "tailscaleContainer.resources.limits.memory",
    { tailscaleContainer: { resources: { requests: { memory: "1Gi" }, limits: { memory: "1G" } } } },
  ],
];
