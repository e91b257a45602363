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
    tailnet: [edge-0, edge-1, svc:shop-web]
  - do: Change its tags
    patch:
      Service shop/web: { metadata: { annotations: { tailscale.com/tags: "tag:web" } } }
    tailnet: [edge-0, edge-1, svc:shop-web]
  - do: Rename it
    patch:
      Service shop/web: { metadata: { annotations: { tailscale.com/hostname: store } } }
    tailnet: [edge-0, edge-1, svc:store]
  - do: Add a replica
    patch:
      ProxyGroup edge: { spec: { replicas: 3 } }
    tailnet: [edge-0, edge-1, edge-2, svc:store]
