steps:
  - do: Ask for both directions; ingress wins
    create:
      Service shop/web:
        metadata: { annotations: { tailscale.com/expose: "true", tailscale.com/tailnet-ip: 100.64.0.9 } }
        spec: { selector: { app: web }, ports: [{ port: 80 }] }
    tailnet: [shop-web]
  - do: Leave only egress
    patch:
      Service shop/web: { metadata: { annotations: { tailscale.com/expose: null } } }
    tailnet: [shop-web]
