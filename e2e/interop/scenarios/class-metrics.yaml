steps:
  - do: Turn on metrics, and with them the debug endpoint
    create:
      ProxyClass watched: { spec: { metrics: { enable: true }, useLetsEncryptStagingEnvironment: true } }
      Service shop/web:
        metadata: { annotations: { tailscale.com/expose: "true", tailscale.com/proxy-class: watched } }
        spec: { ports: [{ port: 80 }] }
      Service shop/db:
        metadata:
          { annotations: { tailscale.com/tailnet-ip: 100.64.0.9, tailscale.com/proxy-class: watched } }
        spec: { type: ExternalName, externalName: placeholder }
      ProxyGroup edge: { spec: { type: ingress, replicas: 1, proxyClass: watched } }
      ProxyGroup out: { spec: { type: egress, replicas: 1, proxyClass: watched } }
    tailnet: &all [shop-web, shop-db, edge-0, out-0]
  - do: Keep only the debug endpoint
    patch:
      ProxyClass watched:
        spec:
          {
            metrics: { enable: false },
            statefulSet: { pod: { tailscaleContainer: { debug: { enable: true } } } },
          }
    tailnet: *all
