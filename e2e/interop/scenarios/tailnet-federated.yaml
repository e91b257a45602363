steps:
  - do: Add a Tailnet that trusts the operator's ServiceAccount
    addTailnets: { labs: { federated: true } }
    tailnet: []
  - do: Create a group on it
    create:
      ProxyGroup out: { spec: { type: egress, replicas: 1, tailnet: labs } }
    tailnet: [out-0@other]
