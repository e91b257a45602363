steps:
  - do: Publish an Ingress, and give two API server proxies classes that they cannot use
    create:
      ProxyClass forwarding:
        { spec: { statefulSet: { pod: { tailscaleContainer: { image: "tailscale/tailscale:v1" } } } } }
      ProxyClass init: { spec: { statefulSet: { pod: { tailscaleInitContainer: { image: "busybox" } } } } }
      ProxyGroup wrong-image: { spec: { type: kube-apiserver, proxyClass: forwarding } }
      ProxyGroup wrong-init: { spec: { type: kube-apiserver, proxyClass: init } }
      ProxyGroup edge: { spec: { type: ingress, replicas: 1 } }
      Service shop/web: { spec: { ports: [{ port: 80 }] } }
      Ingress shop/wiki:
        metadata: { annotations: { tailscale.com/proxy-group: edge } }
        spec:
          ingressClassName: tailscale
          tls: [{ hosts: [wiki] }]
          defaultBackend: { service: { name: web, port: { number: 80 } } }
    tailnet: [edge-0, svc:wiki]
    differences:
      clearer-messages: |
        ProxyGroup wrong-image status.conditions.ProxyGroupReady: False ProxyGroupInvalid *image "" but* => False ProxyGroupInvalid *image "tailscale/tailscale:v1" but*
  - do: Ask for the Ingress's name
    delete: [ProxyGroup wrong-image, ProxyGroup wrong-init]
    create:
      ProxyGroup wiki: { spec: { type: kube-apiserver, replicas: 1 } }
    tailnet: [edge-0, wiki-0, svc:wiki]
    differences:
      clearer-messages: |
        ProxyGroup wiki status.conditions.KubeAPIServerProxyValid: False KubeAPIServerProxyInvalid (current): error ensuring exclusive ownership of Tailscale Service svc:wiki: * => False KubeAPIServerProxyInvalid (current): error ensuring exclusive ownership of Tailscale Service svc:wiki: Ingress shop/wiki *
      owns-by-uid: |
        ProxyGroup wiki metadata.finalizers: *kube-apiserver-finalizer* => ["tailscale.com/finalizer"]
  - do: Delete the group that was refused
    delete: [ProxyGroup wiki]
    tailnet: [edge-0, svc:wiki]
    differences:
      owns-by-uid: |
        TailscaleService svc:wiki: only Taildeck
