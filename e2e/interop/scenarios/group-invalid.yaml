steps:
  - do: Use the reserved name, the wrong image and a missing Tailnet
    create:
      ProxyClass api:
        { spec: { statefulSet: { pod: { tailscaleContainer: { image: "tailscale/k8s-proxy:v1" } } } } }
      ProxyGroup kube-apiserver-auth-proxy: { spec: { type: ingress } }
      ProxyGroup wrong-image: { spec: { type: egress, proxyClass: api } }
      ProxyGroup nowhere: { spec: { type: ingress, tailnet: missing } }
    tailnet: []
    differences:
      clearer-messages: |
        ProxyGroup wrong-image status.conditions.ProxyGroupReady: False ProxyGroupInvalid *image "" but* => False ProxyGroupInvalid *image "tailscale/k8s-proxy:v1" but*
