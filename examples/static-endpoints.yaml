# An ingress ProxyGroup that peers reach directly, on a UDP port of the nodes' external addresses.
apiVersion: tailscale.com/v1alpha1
kind: ProxyClass
metadata:
  name: direct
spec:
  staticEndpoints:
    nodePort:
      ports:
        - { port: 31670, endPort: 31679 }
      selector:
        kubernetes.io/os: linux
---
apiVersion: tailscale.com/v1alpha1
kind: ProxyGroup
metadata:
  name: direct
spec:
  type: ingress
  proxyClass: direct
