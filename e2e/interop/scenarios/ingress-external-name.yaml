steps:
  - do: Expose a DNS name
    create:
      Service shop/db:
        metadata: { annotations: { tailscale.com/expose: "true" } }
        spec: { type: ExternalName, externalName: db.example.com }
    tailnet: [shop-db]
  - do: Point it elsewhere
    patch:
      Service shop/db: { spec: { externalName: replica.example.com } }
    tailnet: [shop-db]
  - do: Give its Pod an annotation, which displaces the one with the DNS name
    create:
      ProxyClass noted: { spec: { statefulSet: { pod: { annotations: { note: hello } } } } }
    patch:
      Service shop/db: { metadata: { labels: { tailscale.com/proxy-class: noted } } }
    tailnet: [shop-db]
