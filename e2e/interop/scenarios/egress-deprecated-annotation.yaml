steps:
  - do: Use the old annotation alone, beside the new one, and beside a name
    create:
      Service shop/old:
        metadata: { annotations: { tailscale.com/ts-tailnet-target-ip: 100.64.0.8 } }
        spec: &alias { type: ExternalName, externalName: placeholder }
      Service shop/both:
        metadata:
          annotations:
            { tailscale.com/ts-tailnet-target-ip: 100.64.0.8, tailscale.com/tailnet-ip: 100.64.0.9 }
        spec: *alias
      Service shop/named:
        metadata:
          annotations:
            { tailscale.com/ts-tailnet-target-ip: 100.64.0.8, tailscale.com/tailnet-fqdn: db.tail1.ts.net }
        spec: *alias
    tailnet: [shop-old, shop-both, shop-named]
  - do: Give it something that is no address
    create:
      Service shop/junk:
        metadata: { annotations: { tailscale.com/ts-tailnet-target-ip: db } }
        spec: *alias
    tailnet: [shop-old, shop-both, shop-named]
    differences:
      validates-deprecated-annotation: |
        Device shop-junk: only official
        Pod tailscale/<proxy of shop/junk>-0: only official
        Secret tailscale/<proxy of shop/junk>-0: only official
        StatefulSet tailscale/<proxy of shop/junk>: only official
        Service tailscale/<proxy of shop/junk>: only official
        Service shop/junk metadata.finalizers: ["tailscale.com/finalizer"] => (absent)
        Service shop/junk spec.externalName: <proxy of shop/junk>.* => placeholder
        Service shop/junk status.conditions.TailscaleProxyReady: True * => False ProxyInvalid: *"db" could not be parsed*
