import type { Report } from "../common/report.ts";
import type { OperatorSettings } from "../common/settings.ts";
import type { LoadBalancerIngress, Service } from "../kubernetes/types.ts";
import { isTailscaleLoadBalancer } from "./service-intent.ts";

/** Sets `status.loadBalancer`, unless Kubernetes forbids the field on this Service or another controller owns it. */
export function loadBalancerReport(
  service: Service,
  ingress: LoadBalancerIngress[],
  settings: OperatorSettings,
): Report {
  if (isTailscaleLoadBalancer(service, settings)) return { status: { loadBalancer: { ingress } } };
  // Such an address is ours, left from when Tailscale was the default load balancer.
  const isLeftOver =
    !service.spec.loadBalancerClass &&
    service.status?.loadBalancer?.ingress?.[0]?.hostname?.endsWith(".ts.net");
  return isLeftOver ? { status: { loadBalancer: { ingress: [] } } } : {};
}
