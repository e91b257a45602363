settings:
  PROXY_FIREWALL_MODE: ""
steps:
  - do: Create proxies without the variable that the chart always sets
    create:
      Service shop/web:
        metadata: { annotations: { tailscale.com/expose: "true" } }
        spec: { ports: [{ port: 80 }] }
      ProxyGroup out: { spec: { type: egress, replicas: 1 } }
    tailnet: [shop-web, out-0]
