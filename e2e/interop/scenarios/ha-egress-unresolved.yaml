steps:
  - do: Create a group
    create:
      ProxyGroup out: { spec: { type: egress, replicas: 1 } }
    tailnet: &all [out-0]
  - do: Reach a name that nothing has
    create:
      Service shop/db:
        metadata:
          { annotations: { tailscale.com/proxy-group: out, tailscale.com/tailnet-fqdn: db.tail1.ts.net } }
        spec: { type: ExternalName, externalName: placeholder, ports: [{ port: 5432 }] }
    tailnet: *all
    differences:
      needs-resolved-target: |
        EndpointSlice tailscale/*-ipv* endpoints.*: * => (absent)
        Service shop/db status.conditions.TailscaleEgressSvcReady: True ReadyToRouteTraffic: * => False TargetNotResolved: *
