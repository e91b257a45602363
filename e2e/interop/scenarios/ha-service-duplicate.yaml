steps:
  - do: Create a group
    create:
      ProxyGroup edge: { spec: { type: ingress } }
    tailnet: [edge-0, edge-1]
  - do: Publish a Service on it
    backends: [shop/web]
    create:
      Service shop/web:
        metadata: { annotations: { tailscale.com/proxy-group: edge } }
        spec:
          { type: LoadBalancer, loadBalancerClass: tailscale, selector: { app: web }, ports: [{ port: 80 }] }
    tailnet: &all [edge-0, edge-1, svc:shop-web]
  - do: Ask for the same name from another namespace
    create:
      Service blog/web:
        metadata: { annotations: { tailscale.com/proxy-group: edge, tailscale.com/hostname: shop-web } }
        spec: { type: LoadBalancer, loadBalancerClass: tailscale, ports: [{ port: 80 }] }
    tailnet: *all
  - do: Delete the newcomer
    delete: [Service blog/web]
    tailnet: *all
