steps:
  - do: Serve the API in both modes, one of them with a class
    create:
      ProxyClass tuned:
        spec:
          metrics: { enable: true }
          tailscale: { acceptRoutes: true }
          useLetsEncryptStagingEnvironment: true
          staticEndpoints: { nodePort: { ports: [{ port: 30000 }] } }
          statefulSet:
            { pod: { labels: { tier: api }, tailscaleContainer: { env: [{ name: EXTRA, value: "1" }] } } }
      ProxyGroup kube: { spec: { type: kube-apiserver } }
      ProxyGroup plain:
        spec:
          type: kube-apiserver
          replicas: 1
          hostnamePrefix: open
          proxyClass: tuned
          kubeAPIServer: { mode: noauth, hostname: api }
    tailnet: [kube-0, kube-1, open-0, svc:kube, svc:api]
  - do: Rename one, and change the other's mode
    patch:
      ProxyGroup kube: { spec: { kubeAPIServer: { hostname: prod } } }
      ProxyGroup plain: { spec: { kubeAPIServer: { mode: auth } } }
    tailnet: [kube-0, kube-1, open-0, svc:prod, svc:api]
