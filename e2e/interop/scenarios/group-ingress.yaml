steps:
  - do: Create an ingress group with the defaults
    create:
      ProxyGroup edge: { spec: { type: ingress } }
    tailnet: [edge-0, edge-1]
  - do: Give it a hostname prefix, which restarts nothing
    patch:
      ProxyGroup edge: { spec: { hostnamePrefix: door } }
    tailnet: [door-0, door-1]
