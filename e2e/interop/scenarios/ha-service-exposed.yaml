steps:
  - do: Create a group
    create:
      ProxyGroup edge: { spec: { type: ingress } }
    tailnet: [edge-0, edge-1]
  - do: Publish a ClusterIP Service by annotation
    backends: [shop/web]
    create:
      Service shop/web:
        metadata: { annotations: { tailscale.com/proxy-group: edge, tailscale.com/expose: "true" } }
        spec: { selector: { app: web }, ports: [{ port: 80 }] }
    tailnet: [edge-0, edge-1, svc:shop-web]
    differences:
      current-conditions: |
        Service shop/web status.conditions.TailscaleIngressSvcConfigured: False *: 0/2 * => True *: 2/2 *
  - do: Stop exposing it
    patch:
      Service shop/web: { metadata: { annotations: { tailscale.com/expose: null } } }
    tailnet: [edge-0, edge-1]
    differences:
      current-conditions: |
        Service shop/web status.conditions.TailscaleIngressSvcConfigured: False *: 0/2 * => (absent)
