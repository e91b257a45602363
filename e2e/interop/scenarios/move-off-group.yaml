steps:
  - do: Create a group
    create:
      ProxyGroup edge: { spec: { type: ingress, replicas: 1 } }
    tailnet: [edge-0]
  - do: Publish a Service on it
    backends: [shop/web]
    create:
      Service shop/web:
        metadata: { annotations: { tailscale.com/proxy-group: edge } }
        spec:
          { type: LoadBalancer, loadBalancerClass: tailscale, selector: { app: web }, ports: [{ port: 80 }] }
    tailnet: [edge-0, svc:shop-web]
  - do: Take it off the group, under a new name
    patch:
      Service shop/web:
        { metadata: { annotations: { tailscale.com/proxy-group: null, tailscale.com/hostname: store } } }
    tailnet: [edge-0, store]
    differences:
      moves-leave-nothing: |
        Device edge-0 advertises: ["svc:shop-web"] => []
        ConfigMap tailscale/edge-ingress-config binaryData.ingress-config.json: {"svc:shop-web":* => {}
        Secret tailscale/edge-0 data.ingress-config.json: {"configs":{"svc:shop-web":* => {"podIPv4":*
        Secret tailscale/edge-0-config data.cap-106.hujson: *,"AdvertiseServices":["svc:shop-web"]} => *:false}
        TailscaleService svc:shop-web: only official
        Service shop/web metadata.finalizers: *service-pg-finalizer* => ["tailscale.com/finalizer"]
        Service shop/web status.conditions.TailscaleIngressSvcConfigured: True * => (absent)
  - do: Delete it
    delete: [Service shop/web]
    tailnet: [edge-0]
    differences:
      moves-leave-nothing: |
        Device edge-0 advertises: ["svc:shop-web"] => []
        ConfigMap tailscale/edge-ingress-config binaryData.ingress-config.json: {"svc:shop-web":* => {}
        Secret tailscale/edge-0 data.ingress-config.json: {"configs":{"svc:shop-web":* => {"podIPv4":*
        Secret tailscale/edge-0-config data.cap-106.hujson: *,"AdvertiseServices":["svc:shop-web"]} => *:false}
        TailscaleService svc:shop-web: only official
        Service shop/web: only official
afterwards:
  differences:
    moves-leave-nothing: |
      TailscaleService svc:shop-web: only official
      Service shop/web: only official
