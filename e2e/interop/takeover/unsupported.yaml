# Only the official operator serves these. Taildeck must leave them as they are.
apiVersion: tailscale.com/v1alpha1
kind: ProxyGroup
metadata: { name: api }
spec: { type: kube-apiserver, replicas: 1, kubeAPIServer: { mode: noauth } }
---
apiVersion: tailscale.com/v1alpha1
kind: ProxyGroupPolicy
metadata: { name: none, namespace: default }
spec: { ingress: [], egress: [] }
