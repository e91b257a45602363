steps:
  - do: Give a group static endpoints
    create:
      ProxyClass direct: { spec: { staticEndpoints: { nodePort: { ports: [{ port: 30000 }] } } } }
      ProxyGroup edge: { spec: { type: ingress, replicas: 1, proxyClass: direct } }
    tailnet: [edge-0]
