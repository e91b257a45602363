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
  - do: Delete the group first
    delete: [ProxyGroup edge]
    tailnet: [svc:shop-web]
    differences:
      current-conditions: |
        Service shop/web status.loadBalancer.ingress: * => (absent)
        Service shop/web status.conditions.TailscaleIngressSvcConfigured: True *: 2/2 * => False *: 0/0 *
      reports-missing-group: |
        Service shop/web status.conditions.TailscaleIngressSvcValid: (absent) => False ProxyGroupNotFound: *
  - do: Delete the Service
    delete: [Service shop/web]
    tailnet: []
    differences: &stuck
      cleans-up-without-group: |
        Service shop/web: only official
        TailscaleService svc:shop-web: only official
afterwards:
  differences: *stuck
