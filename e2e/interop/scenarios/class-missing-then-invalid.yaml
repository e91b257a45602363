steps:
  - do: Name a class that does not exist
    create:
      Service shop/web:
        metadata: { annotations: { tailscale.com/expose: "true", tailscale.com/proxy-class: late } }
        spec: { ports: [{ port: 80 }] }
      ProxyGroup edge: { spec: { type: ingress, replicas: 1, proxyClass: late } }
    tailnet: []
  - do: Create it
    create:
      ProxyClass late: { spec: { statefulSet: { labels: { team: shop } } } }
    tailnet: &running [shop-web, edge-0]
  - do: Make it invalid, which leaves the proxies as they are
    patch:
      ProxyClass late: { spec: { statefulSet: { labels: { not valid: shop } } } }
    tailnet: *running
  - do: Delete it
    delete: [ProxyClass late]
    tailnet: *running
