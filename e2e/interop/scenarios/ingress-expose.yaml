steps:
  - do: Expose a ClusterIP and a NodePort Service; only the exact word "true" counts
    create:
      Service shop/web:
        metadata: { annotations: { tailscale.com/expose: "true", tailscale.com/tags: "tag:web,tag:db" } }
        spec: { ports: [{ port: 80 }] }
      Service shop/admin:
        metadata: { annotations: { tailscale.com/expose: "true" } }
        spec: { type: NodePort, ports: [{ port: 80, nodePort: 32000 }] }
      Service shop/shy:
        metadata: { annotations: { tailscale.com/expose: "True" } }
        spec: { ports: [{ port: 80 }] }
    tailnet: [shop-web, shop-admin]
  - do: Stop exposing one
    patch:
      Service shop/web: { metadata: { annotations: { tailscale.com/expose: null } } }
    tailnet: [shop-admin]
