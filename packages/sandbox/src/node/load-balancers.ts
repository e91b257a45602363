import { hash } from "node:crypto";
import type { KubeClient } from "@taildeck/kube";
import { annotationOf, isDeleting, type Service, services } from "@taildeck/reconcile/kubernetes";

/** As a cloud would, the node provides the load balancers that an operator asks for. Those of users are left alone. */
export const operatorLoadBalancers = {
  labelSelector: "tailscale.com/managed=true",
  fieldSelector: "spec.type=LoadBalancer",
};

/** Gives the Service an address that is reserved for documentation, unless it is annotated `sandbox/load-balancer: none`. */
export async function provideLoadBalancer(kube: KubeClient, service: Service): Promise<void> {
  const isDeclined = annotationOf(service, "sandbox/load-balancer") === "none";
  if (isDeclined || isDeleting(service) || service.status?.loadBalancer?.ingress) return;
  const { name, resourceVersion } = service.metadata;
  const ip = `198.51.100.${1 + (hash("sha256", name, "buffer").readUInt16BE() % 254)}`;
  const patch = { metadata: { resourceVersion }, status: { loadBalancer: { ingress: [{ ip }] } } };
  await kube.patch(services, service.metadata, patch, { subresource: "status" });
}
