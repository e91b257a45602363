steps:
  - do: Create a group of each type
    create:
      ProxyGroup edge: { spec: { type: ingress, replicas: 1 } }
      ProxyGroup out: { spec: { type: egress, replicas: 1 } }
    tailnet: [edge-0, out-0]
  - do: Name the wrong group, a missing one, and a bad hostname and tag
    backends: [shop/web]
    create:
      Service shop/wrong-type:
        metadata: { annotations: { tailscale.com/proxy-group: out } }
        spec:
          &spec {
            type: LoadBalancer,
            loadBalancerClass: tailscale,
            selector: { app: web },
            ports: [{ port: 80 }],
          }
      Service shop/no-group:
        metadata: { annotations: { tailscale.com/proxy-group: missing } }
        spec: *spec
      Service shop/web:
        metadata:
          annotations:
            { tailscale.com/proxy-group: edge, tailscale.com/hostname: web_shop, tailscale.com/tags: web }
        spec: *spec
    tailnet: [edge-0, out-0]
    differences:
      reports-missing-group: |
        Service shop/no-group status.conditions.TailscaleIngressSvcValid: (absent) => False ProxyGroupNotFound: *
  - do: Mend the last
    patch:
      Service shop/web:
        { metadata: { annotations: { tailscale.com/hostname: null, tailscale.com/tags: null } } }
    tailnet: [edge-0, out-0, svc:shop-web]
    differences:
      reports-missing-group: |
        Service shop/no-group status.conditions.TailscaleIngressSvcValid: (absent) => False ProxyGroupNotFound: *
      current-conditions: |
        Service shop/web status.conditions.TailscaleIngressSvcValid: False IngressSvcInvalid: * => True *
