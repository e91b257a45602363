steps:
  - do: Add a Tailnet
    addTailnets: { early: {} }
    tailnet: []
  - do: Create a group on it
    create:
      ProxyGroup out: { spec: { type: egress, replicas: 1, tailnet: early } }
    tailnet: [out-0@other]
  - do: Delete the Tailnet
    delete: [Tailnet early]
    tailnet: [out-0@other]
    differences:
      tailnet-waits-for-users: |
        Tailnet early: only Taildeck
  - do: Delete the group
    delete: [ProxyGroup out]
    tailnet: []
    differences: &stranded
      tailnet-waits-for-users: |
        ProxyGroup out: only official
        Device out-0@other: only official
        * tailscale/out*: only official
afterwards:
  differences: *stranded
