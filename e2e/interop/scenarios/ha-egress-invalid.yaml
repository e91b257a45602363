steps:
  - do: Create a group of each type
    create:
      ProxyGroup out: { spec: { type: egress, replicas: 1 } }
      ProxyGroup edge: { spec: { type: ingress, replicas: 1 } }
    tailnet: &all [edge-0, out-0]
  - do: Break each rule for egress on a group
    create:
      Service shop/portless:
        metadata:
          &out { annotations: { tailscale.com/proxy-group: out, tailscale.com/tailnet-ip: 100.64.0.9 } }
        spec: { type: ExternalName, externalName: placeholder }
      Service shop/typed:
        metadata: *out
        spec: { ports: [{ port: 80 }] }
      Service shop/inward:
        metadata: { annotations: { tailscale.com/proxy-group: edge, tailscale.com/tailnet-ip: 100.64.0.9 } }
        spec: &alias { type: ExternalName, externalName: placeholder, ports: [{ port: 80 }] }
      Service shop/short:
        metadata: { annotations: { tailscale.com/proxy-group: out, tailscale.com/tailnet-fqdn: db } }
        spec: *alias
    tailnet: *all
