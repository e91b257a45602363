steps:
  - do: Write a space after the comma
    create:
      Service shop/web:
        metadata: { annotations: { tailscale.com/expose: "true", tailscale.com/tags: "tag:web, tag:db" } }
        spec: { ports: [{ port: 80 }] }
    tailnet: [shop-web]
    differences:
      trims-tags: |
        AuthKey tag:web,tag:db: only Taildeck
        Device shop-web: only Taildeck
        Pod tailscale/<proxy of shop/web>-0: only Taildeck
        Secret tailscale/<proxy of shop/web>-0: only Taildeck
        StatefulSet tailscale/<proxy of shop/web>: only Taildeck
        Service shop/web status.conditions.TailscaleProxyReady: False ProxyFailed: *[ tag:db]* => True *
afterwards:
  differences:
    trims-tags: |
      AuthKey tag:web,tag:db: only Taildeck
