steps:
  - do: Create two groups
    create:
      ProxyGroup edge: { spec: { type: ingress, replicas: 1 } }
      ProxyGroup next: { spec: { type: ingress, replicas: 1 } }
    tailnet: [edge-0, next-0]
  - do: Publish a Service on one
    backends: [shop/web]
    create:
      Service shop/web:
        metadata: { annotations: { tailscale.com/proxy-group: edge } }
        spec:
          { type: LoadBalancer, loadBalancerClass: tailscale, selector: { app: web }, ports: [{ port: 80 }] }
    tailnet: &all [edge-0, next-0, svc:shop-web]
  - do: Move it to the other
    patch:
      Service shop/web: { metadata: { annotations: { tailscale.com/proxy-group: next } } }
    tailnet: *all
    differences:
      moves-leave-nothing: |
        Device edge-0 advertises: ["svc:shop-web"] => []
        ConfigMap tailscale/edge-ingress-config binaryData.ingress-config.json: {"svc:shop-web":* => {}
        Secret tailscale/edge-0 data.ingress-config.json: {"configs":{"svc:shop-web":* => {"podIPv4":*
        Secret tailscale/edge-0-config data.cap-106.hujson: *,"AdvertiseServices":["svc:shop-web"]} => *:false}
