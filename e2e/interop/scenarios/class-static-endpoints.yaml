steps:
  - do: Give a group static endpoints
    create:
      ProxyClass direct: { spec: { staticEndpoints: { nodePort: { ports: [{ port: 30000 }] } } } }
      ProxyGroup edge: { spec: { type: ingress, replicas: 1, proxyClass: direct } }
    tailnet: [edge-0]
  - do: Move them to another port, which restarts nothing
    patch:
      ProxyClass direct: { spec: { staticEndpoints: { nodePort: { ports: [{ port: 30100 }] } } } }
    tailnet: [edge-0]
  - do: Take them away
    patch:
      ProxyClass direct: { spec: { staticEndpoints: null } }
    tailnet: [edge-0]
