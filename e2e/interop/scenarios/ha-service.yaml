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
  - do: Publish another, which is advertised after the first though its name sorts before
    backends: [shop/cart]
    create:
      Service shop/cart:
        metadata: { annotations: { tailscale.com/proxy-group: edge, tailscale.com/tags: "tag:web,tag:db" } }
        spec:
          { type: LoadBalancer, loadBalancerClass: tailscale, selector: { app: cart }, ports: [{ port: 80 }] }
    tailnet: [edge-0, edge-1, svc:shop-web, svc:shop-cart]
  - do: Delete the first
    delete: [Service shop/web]
    tailnet: [edge-0, edge-1, svc:shop-cart]
