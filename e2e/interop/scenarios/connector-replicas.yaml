steps:
  - do: Add a Tailnet and a class
    addTailnets: { branch: {} }
    create:
      ProxyClass watched: { spec: { metrics: { enable: true }, tailscale: { acceptRoutes: true } } }
    tailnet: []
  - do: Run one replica there
    create:
      Connector exit: { spec: { exitNode: true, hostnamePrefix: exit, tailnet: branch, proxyClass: watched } }
    tailnet: [exit-0@other]
  - do: Scale up
    patch:
      Connector exit: { spec: { replicas: 2 } }
    tailnet: [exit-0@other, exit-1@other]
