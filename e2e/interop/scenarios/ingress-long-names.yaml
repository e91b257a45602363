steps:
  - do: Expose Services that differ only beyond the 43 characters that a proxy's name keeps
    create:
      Service shop/warehouse-inventory-reconciliation-reporting-gateway-internal-a:
        metadata: { annotations: { tailscale.com/expose: "true", tailscale.com/hostname: stock-a } }
        spec: { ports: [{ port: 80 }] }
      Service shop/warehouse-inventory-reconciliation-reporting-gateway-internal-b:
        metadata: { annotations: { tailscale.com/expose: "true", tailscale.com/hostname: stock-b } }
        spec: { ports: [{ port: 80 }] }
    tailnet: [stock-a, stock-b]
