steps:
  - do: Create a group of each type
    create:
      ProxyGroup edge: { spec: { type: ingress, replicas: 1 } }
      ProxyGroup out: { spec: { type: egress, replicas: 1 } }
    tailnet: &all [edge-0, out-0]
  - do: Leave out the ports, and name the wrong type of Service and of group
    create:
      Service shop/no-ports:
        metadata:
          { annotations: &target { tailscale.com/proxy-group: out, tailscale.com/tailnet-ip: 100.64.0.9 } }
        spec: { type: ExternalName, externalName: placeholder }
      Service shop/cluster-ip: { metadata: { annotations: *target }, spec: { ports: [{ port: 443 }] } }
      Service shop/wrong-group:
        metadata: { annotations: { <<: *target, tailscale.com/proxy-group: edge } }
        spec: { type: ExternalName, externalName: placeholder, ports: [{ port: 443 }] }
    tailnet: *all
