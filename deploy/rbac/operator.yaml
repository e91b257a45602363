# The official operator's ServiceAccount has this name too, so federation rules on its subject keep matching.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: operator
  namespace: tailscale
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: taildeck-operator
rules:
  - apiGroups: [""]
    resources: [services]
    verbs: [get, list, watch, patch, update]
  - apiGroups: [""]
    resources: [services/status]
    verbs: [patch, update]
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
  # Its UID identifies the cluster.
  - apiGroups: [""]
    resources: [namespaces]
    resourceNames: [kube-system]
    verbs: [get]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses]
    verbs: [list, watch, patch]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses/status]
    verbs: [patch]
  - apiGroups: [networking.k8s.io]
    resources: [ingressclasses]
    verbs: [list, watch]
  # Static endpoints are their external addresses.
  - apiGroups: [""]
    resources: [nodes]
    verbs: [list, watch]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list, watch]
  - apiGroups: [tailscale.com]
    resources: [connectors, proxyclasses, proxygroups, tailnets]
    verbs: [get, list, watch, patch, update]
  - apiGroups: [tailscale.com]
    resources: [connectors/status, proxyclasses/status, proxygroups/status, tailnets/status]
    verbs: [patch, update]
  # Owner references with blockOwnerDeletion need it.
  - apiGroups: [tailscale.com]
    resources: [proxygroups/finalizers]
    verbs: [update]
  - apiGroups: [tailscale.com]
    resources: [dnsconfigs]
    verbs: [list, watch, patch]
  - apiGroups: [tailscale.com]
    resources: [dnsconfigs/status, dnsconfigs/finalizers]
    verbs: [patch, update]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames: [servicemonitors.monitoring.coreos.com]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: taildeck-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: taildeck-operator
subjects:
  - kind: ServiceAccount
    name: operator
    namespace: tailscale
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: taildeck-operator
  namespace: tailscale
rules:
  - apiGroups: [""]
    resources: [secrets, configmaps, serviceaccounts]
    verbs: [get, list, watch, create, patch, update, delete]
  - apiGroups: [""]
    resources: [services]
    verbs: [create, delete]
  - apiGroups: [monitoring.coreos.com]
    resources: [servicemonitors]
    verbs: [list, watch, create, update, delete]
  # A ServiceMonitor blocks the deletion of the Service that owns it.
  - apiGroups: [""]
    resources: [services/finalizers]
    verbs: [update]
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list, watch]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, list, watch, create, update]
  # The readiness gate of egress proxies.
  - apiGroups: [""]
    resources: [pods/status]
    verbs: [patch]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [create, update, delete]
  # The JWT for Tailnets that use workload identity federation.
  - apiGroups: [""]
    resources: [serviceaccounts/token]
    resourceNames: [operator]
    verbs: [create]
  # A ProxyGroup's Role grants this, and nobody may grant what they lack.
  - apiGroups: [""]
    resources: [events]
    verbs: [get]
  - apiGroups: [apps]
    resources: [statefulsets, deployments]
    verbs: [get, list, watch, create, patch, update, delete]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [roles, rolebindings]
    verbs: [get, list, watch, create, patch, update, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: taildeck-operator
  namespace: tailscale
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: taildeck-operator
subjects:
  - kind: ServiceAccount
    name: operator
    namespace: tailscale
