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
  - do: Kill a replica and keep it down
    crash: [edge]
    tailnet: *all
    differences:
      counts-live-replicas: |
        ProxyGroup edge status.conditions.ProxyGroupAvailable: True *: 2/2 * => True *: 1/2 *
        ProxyGroup edge status.conditions.ProxyGroupReady: True * => False *: 1/2 *
        ProxyGroup edge status.devices: [{"hostname":"edge-0",*}] => [{"hostname":"edge-1",*}]
        Service shop/web status.conditions.TailscaleIngressSvcConfigured: True *: 2/2 * => True *: 1/2 *
