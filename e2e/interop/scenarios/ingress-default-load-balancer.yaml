settings:
  OPERATOR_DEFAULT_LOAD_BALANCER: "true"
steps:
  - do: Create load balancers with no class and with someone else's
    create:
      Service shop/web: { spec: { type: LoadBalancer, ports: [{ port: 80 }] } }
      Service shop/other:
        { spec: { type: LoadBalancer, loadBalancerClass: example.com/lb, ports: [{ port: 80 }] } }
      ProxyGroup edge: { spec: { type: ingress, replicas: 1 } }
    tailnet: [shop-web, edge-0]
  - do: Put one without a class on a group
    backends: [shop/cart]
    create:
      Service shop/cart:
        metadata: { annotations: { tailscale.com/proxy-group: edge } }
        spec: { type: LoadBalancer, selector: { app: cart }, ports: [{ port: 80 }] }
    tailnet: [shop-web, edge-0, svc:shop-cart]
    differences:
      default-balancer-on-group: |
        TailscaleService svc:shop-cart: only Taildeck
        Device edge-0 advertises: [] => ["svc:shop-cart"]
        ConfigMap tailscale/edge-ingress-config binaryData.ingress-config.json: (absent) => {"svc:shop-cart":*
        Secret tailscale/edge-0 data.ingress-config.json: (absent) => *"svc:shop-cart"*
        Secret tailscale/edge-0-config data.cap-106.hujson: *:false} => *,"AdvertiseServices":["svc:shop-cart"]}
        Service shop/cart metadata.finalizers: (absent) => ["tailscale.com/service-pg-finalizer"]
        Service shop/cart status.loadBalancer.ingress: (absent) => *<IPv4 of svc:shop-cart>*
        Service shop/cart status.conditions.TailscaleIngressSvcConfigured: (absent) => True *
