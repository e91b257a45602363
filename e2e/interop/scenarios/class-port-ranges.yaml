steps:
  - do: Give ranges that are valid, outside the cluster's, backwards and overlapping
    create:
      ProxyClass first:
        spec: { staticEndpoints: { nodePort: { ports: [{ port: 30000, endPort: 30010 }, { port: 30020 }] } } }
      ProxyClass outside: { spec: { staticEndpoints: { nodePort: { ports: [{ port: 80, endPort: 90 }] } } } }
      ProxyClass too-high:
        { spec: { staticEndpoints: { nodePort: { ports: [{ port: 32700, endPort: 40000 }] } } } }
      ProxyClass backwards:
        { spec: { staticEndpoints: { nodePort: { ports: [{ port: 31010, endPort: 31000 }] } } } }
      ProxyClass overlapping:
        spec: { staticEndpoints: { nodePort: { ports: [{ port: 31105 }, { port: 31100, endPort: 31110 }] } } }
    tailnet: []
  - do: Ask for ports that a ready class has
    create:
      ProxyClass second:
        { spec: { staticEndpoints: { nodePort: { ports: [{ port: 30010, endPort: 30015 }] } } } }
    tailnet: []
  - do: Delete that class
    delete: [ProxyClass first]
    tailnet: []
    differences:
      rechecks-port-clash: |
        ProxyClass second status.conditions.ProxyClassReady: False *clash with existing ProxyClass "first" => True *
