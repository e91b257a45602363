# What the Services of the takeover test rely on.
apiVersion: tailscale.com/v1alpha1
kind: ProxyClass
metadata: { name: tuned }
spec:
  metrics: { enable: true }
  tailscale: { acceptRoutes: true }
  statefulSet:
    labels: { team: shop }
    pod:
      labels: { team: shop }
      annotations: { note: hello }
      tolerations: [{ operator: Exists }]
      tailscaleContainer:
        env: [{ name: TS_DEBUG_FIREWALL_MODE, value: nftables }]
        resources: { requests: { cpu: "0.1", memory: 1024Mi } }
---
apiVersion: tailscale.com/v1alpha1
kind: ProxyClass
metadata: { name: direct }
spec:
  staticEndpoints: { nodePort: { ports: [{ port: 30000, endPort: 30010 }] } }
---
apiVersion: tailscale.com/v1alpha1
kind: ProxyGroup
metadata: { name: edge }
spec: { type: ingress, proxyClass: tuned }
---
apiVersion: tailscale.com/v1alpha1
kind: ProxyGroup
metadata: { name: out }
spec: { type: egress, proxyClass: direct }
---
apiVersion: tailscale.com/v1alpha1
kind: ProxyGroup
metadata: { name: staging }
spec: { type: ingress, replicas: 1, tailnet: staging }
