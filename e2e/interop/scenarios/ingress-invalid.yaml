steps:
  - do: Break each rule for names and tags
    create:
      Service shop/headless:
        metadata: { annotations: { tailscale.com/expose: "true" } }
        spec: { clusterIP: None, ports: [{ port: 80 }] }
      Service shop/empty-name:
        metadata: { annotations: { tailscale.com/expose: "true", tailscale.com/hostname: "" } }
        spec: &spec { ports: [{ port: 80 }] }
      Service shop/bad-start:
        metadata: { annotations: { tailscale.com/expose: "true", tailscale.com/hostname: -web } }
        spec: *spec
      Service shop/bad-end:
        metadata: { annotations: { tailscale.com/expose: "true", tailscale.com/hostname: web- } }
        spec: *spec
      Service shop/dotted:
        metadata: { annotations: { tailscale.com/expose: "true", tailscale.com/hostname: web.shop } }
        spec: *spec
      Service shop/accented:
        metadata: { annotations: { tailscale.com/expose: "true", tailscale.com/hostname: cafés } }
        spec: *spec
      Service shop/warehouse-inventory-reconciliation-reporting-gateway-internal:
        metadata: { annotations: { tailscale.com/expose: "true" } }
        spec: *spec
      Service shop/bad-tags:
        metadata:
          { annotations: { tailscale.com/expose: "true", tailscale.com/tags: "web,tag:, tag:1st,tag:a_b," } }
        spec: *spec
      Service shop/no-tags:
        metadata: { annotations: { tailscale.com/expose: "true", tailscale.com/tags: "" } }
        spec: *spec
    tailnet: []
    differences: &accent
      clearer-messages: |
        Service shop/accented status.conditions.TailscaleProxyReady: False ProxyInvalid: *character 'Ã' => False ProxyInvalid: *character 'é'
  - do: Mend one
    patch:
      Service shop/dotted: { metadata: { annotations: { tailscale.com/hostname: web } } }
    tailnet: [web]
    differences: *accent
  - do: Break it again, which leaves its proxy running
    patch:
      Service shop/dotted: { metadata: { annotations: { tailscale.com/hostname: web_shop } } }
    tailnet: [web]
    differences: *accent
