apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: wiki, namespace: shop }
spec:
  ingressClassName: tailscale
  defaultBackend: { service: { name: web, port: { number: 80 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: docs
  namespace: shop
  annotations: { tailscale.com/proxy-group: edge, tailscale.com/http-endpoint: enabled }
spec:
  ingressClassName: tailscale
  defaultBackend: { service: { name: web, port: { number: 80 } } }
---
apiVersion: v1
kind: Service
metadata:
  name: billing
  namespace: shop
  annotations: { tailscale.com/proxy-group: out, tailscale.com/tailnet-ip: 100.64.0.9 }
spec: { type: ExternalName, externalName: placeholder, ports: [{ port: 443 }] }
---
apiVersion: tailscale.com/v1alpha1
kind: Connector
metadata: { name: exit }
spec: { exitNode: true, proxyClass: tuned }
---
apiVersion: tailscale.com/v1alpha1
kind: DNSConfig
metadata: { name: ts-dns }
spec: { nameserver: {} }
---
apiVersion: tailscale.com/v1alpha1
kind: ProxyGroup
metadata: { name: api }
spec: { type: kube-apiserver, kubeAPIServer: { mode: auth } }
---
apiVersion: tailscale.com/v1alpha1
kind: Recorder
metadata: { name: sessions }
spec: { enableUI: true, statefulSet: { pod: { labels: { team: security } } } }
---
apiVersion: tailscale.com/v1alpha1
kind: PeerRelay
metadata: { name: relay }
spec: { proxyClass: tuned, tags: ["tag:relay"] }
---
apiVersion: tailscale.com/v1alpha1
kind: ProxyGroupPolicy
metadata: { name: groups, namespace: default }
spec: { ingress: [edge], egress: [out] }
