# The rights that the official chart grants its operator, under a ServiceAccount that has no others.
apiVersion: v1
kind: ServiceAccount
metadata: { name: official-operator, namespace: tailscale }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: tailscale-operator }
rules:
  - apiGroups: [""]
    resources: [nodes]
    verbs: &read [get, list, watch]
  - apiGroups: [""]
    resources: [events, services, services/status]
    verbs: &all [create, delete, deletecollection, get, list, patch, update, watch]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses, ingresses/status]
    verbs: *all
  - apiGroups: [networking.k8s.io]
    resources: [ingressclasses]
    verbs: *read
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: *read
  - apiGroups: [tailscale.com]
    resources:
      [
        connectors,
        connectors/status,
        dnsconfigs,
        dnsconfigs/status,
        peerrelays,
        peerrelays/status,
        proxyclasses,
        proxyclasses/status,
        proxygrouppolicies,
        proxygrouppolicies/status,
        proxygroups,
        proxygroups/status,
        recorders,
        recorders/status,
        tailnets,
        tailnets/status,
      ]
    verbs: [get, list, watch, update]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames: [servicemonitors.monitoring.coreos.com]
    verbs: *read
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingadmissionpolicies, validatingadmissionpolicybindings]
    verbs: [get, list, watch, create, update, delete]
  # Not in the chart. The sandbox enforces rights for owner references, as OpenShift does.
  - apiGroups: [tailscale.com, ""]
    resources: [dnsconfigs/finalizers, proxygroups/finalizers, recorders/finalizers, services/finalizers]
    verbs: [update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: tailscale-operator }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: tailscale-operator }
subjects: [{ kind: ServiceAccount, name: official-operator, namespace: tailscale }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { name: operator, namespace: tailscale }
rules:
  - apiGroups: [""]
    resources: [secrets, serviceaccounts, configmaps]
    verbs: &all [create, delete, deletecollection, get, list, patch, update, watch]
  - apiGroups: [""]
    resources: [serviceaccounts/token]
    resourceNames: [operator]
    verbs: [create]
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list, watch, update]
  - apiGroups: [""]
    resources: [pods/status]
    verbs: [update]
  - apiGroups: [apps]
    resources: [statefulsets, deployments]
    verbs: *all
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [get, list, watch, create, update, deletecollection]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [roles, rolebindings]
    verbs: [create, deletecollection, get, list, patch, update, watch]
  - apiGroups: [monitoring.coreos.com]
    resources: [servicemonitors]
    verbs: [get, list, create, update, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: operator, namespace: tailscale }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: operator }
subjects: [{ kind: ServiceAccount, name: official-operator, namespace: tailscale }]
