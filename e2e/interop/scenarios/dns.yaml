steps:
  - do: Run the nameserver
    addDevices: [db, billing]
    create:
      DNSConfig ts-dns:
        spec:
          nameserver: { replicas: 2, image: { tag: v1.102.3 }, pod: { tolerations: [{ operator: Exists }] } }
      ProxyGroup out: { spec: { type: egress, replicas: 1 } }
    tailnet: [db, billing, out-0]
  - do: Add each sort of proxy that gets a record
    create:
      Service shop/db:
        metadata: { annotations: { tailscale.com/tailnet-fqdn: db.tail37a8e.ts.net } }
        spec: { type: ExternalName, externalName: placeholder }
      Service shop/billing:
        metadata:
          {
            annotations:
              { tailscale.com/proxy-group: out, tailscale.com/tailnet-fqdn: billing.tail37a8e.ts.net },
          }
        spec: { type: ExternalName, externalName: placeholder, ports: [{ port: 443 }] }
      Service shop/web: { spec: { ports: [{ port: 80 }] } }
      Ingress shop/wiki:
        spec:
          { ingressClassName: tailscale, defaultBackend: { service: { name: web, port: { number: 80 } } } }
    tailnet: [db, billing, out-0, shop-db, shop-wiki-ingress]
    differences:
      whole-dns-records: |
        Service tailscale/<proxy of *> metadata.annotations.tailscale.com/magic-dnsname: * => (absent)
        Service tailscale/<proxy of *> metadata.finalizers: ["tailscale.com/dns-records-reconciler"] => (absent)
afterwards:
  tailnet: [db, billing]
