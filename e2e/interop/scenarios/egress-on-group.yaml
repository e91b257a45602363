steps:
  - do: Create a group, and a target on the tailnet
    addDevices: [db]
    create:
      ProxyGroup out: { spec: { type: egress } }
    tailnet: &all [db, out-0, out-1]
  - do: Reach an address and a name through it
    create:
      Service shop/billing:
        metadata: { annotations: { tailscale.com/proxy-group: out, tailscale.com/tailnet-ip: 100.64.0.9 } }
        spec: { type: ExternalName, externalName: placeholder, ports: [{ port: 443 }] }
      Service shop/db:
        metadata:
          { annotations: { tailscale.com/proxy-group: out, tailscale.com/tailnet-fqdn: db.tail37a8e.ts.net } }
        spec:
          type: ExternalName
          externalName: placeholder
          ports: [{ name: sql, port: 5432 }, { name: dns, port: 53, protocol: UDP }]
    tailnet: *all
  - do: Change one's ports, and delete the other
    patch:
      Service shop/db: { spec: { ports: [{ name: postgres, port: 5432 }, { name: web, port: 80 }] } }
    delete: [Service shop/billing]
    tailnet: *all
afterwards:
  tailnet: [db]
