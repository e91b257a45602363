# The namespace payments may expose workloads only on the ProxyGroup ingress, and may use no egress group.
# See docs/proxy-group-policies.md.
apiVersion: v1
kind: Namespace
metadata:
  name: payments
---
apiVersion: tailscale.com/v1alpha1
kind: ProxyGroupPolicy
metadata:
  name: groups
  namespace: payments
spec:
  ingress: [ingress]
  egress: []
