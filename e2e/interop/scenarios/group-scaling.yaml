steps:
  - do: Start with one replica
    create:
      ProxyGroup out: { spec: { type: egress, replicas: 1 } }
    tailnet: [out-0]
  - do: Scale up
    patch:
      ProxyGroup out: { spec: { replicas: 3 } }
    tailnet: [out-0, out-1, out-2]
  - do: Scale down
    patch:
      ProxyGroup out: { spec: { replicas: 2 } }
    tailnet: [out-0, out-1]
  - do: Scale to nothing
    patch:
      ProxyGroup out: { spec: { replicas: 0 } }
    tailnet: []
    differences:
      no-open-role: |
        Role tailscale/out rules: [{*},{"verbs":["get","patch","update"],"apiGroups":[""],"resources":["secrets"]},{*}] => [{"verbs":["list","watch"],"apiGroups":[""],"resources":["secrets"]},{"verbs":["create","patch","get"],"apiGroups":[""],"resources":["events"]}]
