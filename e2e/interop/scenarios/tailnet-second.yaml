steps:
  - do: Add a Tailnet
    addTailnets: { staging: {} }
    tailnet: []
  - do: Create a group on each tailnet
    create:
      ProxyGroup edge: { spec: { type: ingress, replicas: 1 } }
      ProxyGroup staging: { spec: { type: ingress, replicas: 1, tailnet: staging } }
    tailnet: [edge-0, staging-0@other]
  - do: Publish the same name on both
    backends: [shop/web, staging/web]
    create:
      Service shop/web:
        metadata: { annotations: { tailscale.com/proxy-group: edge } }
        spec:
          { type: LoadBalancer, loadBalancerClass: tailscale, selector: { app: web }, ports: [{ port: 80 }] }
      Service staging/web:
        metadata: { annotations: { tailscale.com/proxy-group: staging, tailscale.com/hostname: shop-web } }
        spec:
          { type: LoadBalancer, loadBalancerClass: tailscale, selector: { app: web }, ports: [{ port: 80 }] }
    tailnet: [edge-0, svc:shop-web, staging-0@other, svc:shop-web@other]
