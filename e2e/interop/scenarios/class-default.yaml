settings:
  PROXY_DEFAULT_CLASS: standard
  PROXY_PRIORITY_CLASS_NAME: system-cluster-critical
  PROXY_FIREWALL_MODE: nftables
  PROXY_TAGS: tag:web,tag:db
  PROXY_IMAGE: registry.example.com/tailscale:v1.100.0
steps:
  - do: Create the default class and another, whose `pod` erases the operator-wide priority class
    create:
      ProxyClass standard: { spec: { statefulSet: { labels: { tier: standard } } } }
      ProxyClass special: { spec: { statefulSet: { pod: { labels: { tier: special } } } } }
    tailnet: []
  - do: Create proxies of every sort under those settings
    create:
      Service shop/web:
        metadata: { annotations: { tailscale.com/expose: "true" } }
        spec: { ports: [{ port: 80 }] }
      Service shop/special:
        metadata: { annotations: { tailscale.com/expose: "true", tailscale.com/proxy-class: special } }
        spec: { ports: [{ port: 80 }] }
      Service shop/db:
        metadata: { annotations: { tailscale.com/tailnet-ip: 100.64.0.9 } }
        spec: { type: ExternalName, externalName: placeholder }
      ProxyGroup edge: { spec: { type: ingress, replicas: 1 } }
    tailnet: &all [shop-web, shop-special, shop-db, edge-0]
  - do: Edit the default class
    patch:
      ProxyClass standard: { spec: { statefulSet: { labels: { tier: gold } } } }
    tailnet: *all
    differences:
      follows-default-class: |
        StatefulSet tailscale/<proxy of shop/db> metadata.labels.tier: standard => gold
        StatefulSet tailscale/edge metadata.labels.tier: standard => gold
