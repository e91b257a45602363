steps:
  - do: Create a group, and a Service with a proxy of its own
    backends: [shop/web]
    create:
      ProxyGroup edge: { spec: { type: ingress, replicas: 1 } }
      Service shop/web:
        spec:
          { type: LoadBalancer, loadBalancerClass: tailscale, selector: { app: web }, ports: [{ port: 80 }] }
    tailnet: [edge-0, shop-web]
  - do: Move it onto the group under a new name
    patch:
      Service shop/web:
        { metadata: { annotations: { tailscale.com/proxy-group: edge, tailscale.com/hostname: store } } }
    tailnet: [edge-0, svc:store]
    differences:
      moves-leave-nothing: |
        Device shop-web: only official
        Pod tailscale/<proxy of shop/web>-0: only official
        Secret tailscale/<proxy of shop/web>-0: only official
        StatefulSet tailscale/<proxy of shop/web>: only official
        Service tailscale/<proxy of shop/web>: only official
        Service shop/web metadata.finalizers: ["tailscale.com/finalizer",* => ["tailscale.com/service-pg-finalizer"]
        Service shop/web status.conditions.TailscaleProxyReady: True * => (absent)
  - do: Delete it
    delete: [Service shop/web]
    tailnet: [edge-0]
    differences:
      moves-leave-nothing: |
        Device shop-web: only official
        Pod tailscale/<proxy of shop/web>-0: only official
        Secret tailscale/<proxy of shop/web>-0: only official
        StatefulSet tailscale/<proxy of shop/web>: only official
        Service tailscale/<proxy of shop/web>: only official
        Service shop/web: only official
afterwards:
  differences:
    moves-leave-nothing: |
      Device shop-web: only official
      Pod tailscale/<proxy of shop/web>-0: only official
      Secret tailscale/<proxy of shop/web>-0: only official
      StatefulSet tailscale/<proxy of shop/web>: only official
      Service tailscale/<proxy of shop/web>: only official
      Service shop/web: only official
      Event ProxyGroupNotFound on Service shop/web: only official
