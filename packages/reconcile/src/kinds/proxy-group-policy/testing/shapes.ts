import type { Service, StringMap } from "../../../kubernetes/types.ts";

const ports = [{ port: 80 }];
const loadBalancer = { type: "LoadBalancer", allocateLoadBalancerNodePorts: false, ports };

const specs: Service["spec"][] = [
  { ports },
  loadBalancer,
  { ...loadBalancer, loadBalancerClass: "tailscale" },
  { ...loadBalancer, loadBalancerClass: "example.com/other" },
  { type: "ExternalName", externalName: "placeholder" },
];

const requests: StringMap[] = [
  {},
  { "tailscale.com/expose": "true" },
  { "tailscale.com/expose": "True" },
  { "tailscale.com/tailnet-ip": "100.64.0.9" },
  { "tailscale.com/expose": "true", "tailscale.com/tailnet-ip": "" },
  { "tailscale.com/expose": "true", "tailscale.com/tailnet-ip": "100.64.0.9" },
  { "tailscale.com/expose": "true", "tailscale.com/tailnet-fqdn": "db.example.ts.net" },
];

/** Each type of Service with each request that bears on its direction, all naming one group. */
export function serviceShapes(namespace: string, group: string): Service[] {
  return specs.flatMap((spec) =>
    requests.map((request) => ({
      apiVersion: "v1",
      kind: "Service",
      metadata: { namespace, name: "shape", annotations: { ...request, "tailscale.com/proxy-group": group } },
      spec,
    })),
  );
}
