steps:
  - do: Create Services that ask for nothing, or for it in the wrong way, beside one that does ask
    create:
      Service shop/plain: { spec: &spec { ports: [{ port: 80 }] } }
      Service shop/classless: { spec: { <<: *spec, type: LoadBalancer } }
      Service shop/empty-group:
        metadata: { annotations: { tailscale.com/expose: "true", tailscale.com/proxy-group: "" } }
        spec: *spec
      Service shop/group-only:
        metadata: { annotations: { tailscale.com/proxy-group: edge } }
        spec: *spec
      Service shop/misspelt:
        metadata: { annotations: { tailscale.com/expose: "true", tailscale.com/proxyclass: large } }
        spec: *spec
    tailnet: [shop-misspelt]
    differences:
      reports-empty-group: |
        Service shop/empty-group status.conditions.TailscaleProxyReady: (absent) => False ProxyInvalid: *proxy-group is empty*
afterwards:
  differences:
    reports-missing-group: |
      Event ProxyGroupNotFound on Service shop/group-only: only official
