steps:
  - do: Create a group
    create:
      ProxyGroup out: { spec: { type: egress } }
    tailnet: &all [out-0, out-1]
  - do: Reach an address through it
    create:
      Service shop/db:
        metadata: { annotations: { tailscale.com/proxy-group: out, tailscale.com/tailnet-ip: 100.64.0.9 } }
        spec: { type: ExternalName, externalName: placeholder, ports: [{ port: 5432 }] }
    tailnet: *all
  - do: Name its port, add one for UDP, and change the target
    patch:
      Service shop/db:
        metadata: { annotations: { tailscale.com/tailnet-ip: 100.64.0.10 } }
        spec: { ports: [{ name: dns, port: 53, protocol: UDP }, { name: sql, port: 5432 }] }
    tailnet: *all
  - do: Delete the Service
    delete: [Service shop/db]
    tailnet: *all
