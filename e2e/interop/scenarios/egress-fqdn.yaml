steps:
  - do: Reach a MagicDNS name
    create:
      Service shop/db:
        metadata: { annotations: { tailscale.com/tailnet-fqdn: db.tail1.ts.net } }
        spec: { type: ExternalName, externalName: placeholder }
    tailnet: [shop-db]
  - do: Add the final dot, which restarts nothing
    patch:
      Service shop/db: { metadata: { annotations: { tailscale.com/tailnet-fqdn: db.tail1.ts.net. } } }
    tailnet: [shop-db]
  - do: Switch to an address
    patch:
      Service shop/db:
        metadata: { annotations: { tailscale.com/tailnet-fqdn: null, tailscale.com/tailnet-ip: 100.64.0.9 } }
    tailnet: [shop-db]
