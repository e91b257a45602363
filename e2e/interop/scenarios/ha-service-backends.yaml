steps:
  - do: Create a group
    create:
      ProxyGroup edge: { spec: { type: ingress } }
    tailnet: [edge-0, edge-1]
  - do: Publish a Service without backends
    create:
      Service shop/web:
        metadata: { annotations: { tailscale.com/proxy-group: edge } }
        spec:
          { type: LoadBalancer, loadBalancerClass: tailscale, selector: { app: web }, ports: [{ port: 80 }] }
    tailnet: &all [edge-0, edge-1, svc:shop-web]
  - do: Start a backend
    backends: [shop/web]
    tailnet: *all
  - do: Stop it
    patch:
      Deployment shop/web: { spec: { replicas: 0 } }
    tailnet: *all
