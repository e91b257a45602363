steps:
  - do: Break each rule for targets
    create:
      Service shop/two:
        metadata:
          {
            annotations:
              { tailscale.com/tailnet-ip: 100.64.0.9, tailscale.com/tailnet-fqdn: db.tail1.ts.net },
          }
        spec: &alias { type: ExternalName, externalName: placeholder }
      Service shop/short:
        metadata: { annotations: { tailscale.com/tailnet-fqdn: db } }
        spec: *alias
      Service shop/range:
        metadata: { annotations: { tailscale.com/tailnet-ip: 100.64.0.0/10 } }
        spec: *alias
      Service shop/blank:
        metadata: { annotations: { tailscale.com/tailnet-ip: "" } }
        spec: *alias
    tailnet: []
    differences:
      clearer-messages: |
        Service shop/range status.conditions.TailscaleProxyReady: False ProxyInvalid: *, error: ParseAddr(* => False ProxyInvalid: *, error: expected one *
