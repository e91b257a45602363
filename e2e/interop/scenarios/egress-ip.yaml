steps:
  - do: Reach an address of each family
    create:
      Service shop/db:
        metadata: { annotations: { tailscale.com/tailnet-ip: 100.64.0.9 } }
        spec: { type: ExternalName, externalName: placeholder }
      Service shop/six:
        metadata:
          { annotations: { tailscale.com/tailnet-ip: "FD7A:115C:A1E0::9", tailscale.com/hostname: six } }
        spec: { type: ExternalName, externalName: placeholder }
    tailnet: [shop-db, six]
  - do: Change one target, and reset the other's name as GitOps would
    patch:
      Service shop/db: { metadata: { annotations: { tailscale.com/tailnet-ip: 100.64.0.10 } } }
      Service shop/six: { spec: { externalName: placeholder } }
    tailnet: [shop-db, six]
