# The Kubernetes API at https://kube.<your tailnet>.ts.net, for the tailnet's users under their own names.
# Auth mode needs the Helm value apiServerProxyConfig.allowImpersonation. See docs/api-server-proxy.md.
apiVersion: tailscale.com/v1alpha1
kind: ProxyGroup
metadata:
  name: kube
spec:
  type: kube-apiserver
  replicas: 2
  kubeAPIServer:
    mode: auth
---
# The proxy only says who is calling. RBAC says what they may do.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: alice-views
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: view
subjects:
  - apiGroup: rbac.authorization.k8s.io
    kind: User
    name: alice@example.com
