{{- if .Values.operatorConfig.enabled }}
{{- $self := list . "operator" }}
# Tailscale's operator has this name too, so federation rules on its subject keep matching.
# Kept, for the way back. Without its bindings it can do nothing.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: operator
  namespace: {{ toJson .Release.Namespace }}
  annotations: {{ merge (include "taildeck.keep" . | fromYaml) (.Values.operatorConfig.serviceAccountAnnotations | default dict) | toJson }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: taildeck-operator
  labels:
    {{- include "taildeck.labels" $self | nindent 4 }}
rules:
  - apiGroups: [""]
    resources: [services]
    verbs: [get, list, watch, patch]
  - apiGroups: [""]
    resources: [services/status]
    verbs: [patch]
  - apiGroups: [""]
    resources: [events]
    verbs: [create]
  # Its UID identifies the cluster.
  - apiGroups: [""]
    resources: [namespaces]
    resourceNames: [kube-system]
    verbs: [get]
  # Static endpoints are their external addresses.
  - apiGroups: [""]
    resources: [nodes]
    verbs: [list, watch]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses]
    verbs: [get, list, watch, patch]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses/status]
    verbs: [patch]
  - apiGroups: [networking.k8s.io]
    resources: [ingressclasses]
    verbs: [list, watch]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list, watch]
  - apiGroups: [tailscale.com]
    resources: [connectors, dnsconfigs, proxyclasses, proxygroups, tailnets]
    verbs: [list, watch, patch]
  - apiGroups: [tailscale.com]
    resources: [connectors, dnsconfigs, proxygroups]
    verbs: [get]
  - apiGroups: [tailscale.com]
    resources: [peerrelays, recorders]
    verbs: [get, list, watch, patch]
  - apiGroups: [tailscale.com]
    resources: [peerrelays/status, recorders/status]
    verbs: [patch]
  - apiGroups: [tailscale.com]
    resources: [connectors/status, dnsconfigs/status, proxyclasses/status, proxygroups/status, tailnets/status]
    verbs: [patch]
  # Owner references with blockOwnerDeletion need it.
  - apiGroups: [tailscale.com]
    resources: [dnsconfigs/finalizers, proxygroups/finalizers, recorders/finalizers]
    verbs: [update]
  - apiGroups: [tailscale.com]
    resources: [proxygrouppolicies]
    verbs: [get, list, watch]
  - apiGroups: [tailscale.com]
    resources: [proxygrouppolicies/status]
    verbs: [patch]
  # Their names follow from namespaces, and RBAC cannot match a prefix.
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingadmissionpolicies, validatingadmissionpolicybindings]
    verbs: [list, watch{{ if ne (toString .Values.operatorConfig.proxyGroupPolicies) "false" }}, create, update, delete{{ end }}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "taildeck.metadata" $self | nindent 2 }}
rules:
  # Mending an object's owner references takes the right to delete it.
  - apiGroups: [""]
    resources: [secrets, configmaps, serviceaccounts]
    verbs: [list, watch, create, update, delete]
  - apiGroups: [apps]
    resources: [statefulsets, deployments]
    verbs: [list, watch, create, update, delete]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [roles, rolebindings]
    verbs: [list, watch, create, update, delete]
  - apiGroups: [monitoring.coreos.com]
    resources: [servicemonitors]
    verbs: [list, watch, create, update, delete]
  - apiGroups: [""]
    resources: [services]
    verbs: [create, update, delete]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [create, update, delete]
  # OpenShift asks for this before anyone may put a Pod's address into an EndpointSlice, as egress groups need.
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices/restricted]
    verbs: [create]
  # A ServiceMonitor blocks the deletion of the Service that owns it.
  - apiGroups: [""]
    resources: [services/finalizers]
    verbs: [update]
  # The ledger.
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [patch]
  # It deletes a Pod that is stuck on a template that has since been replaced.
  - apiGroups: [""]
    resources: [pods]
    verbs: [list, watch, delete]
  # The readiness gate of egress proxies.
  - apiGroups: [""]
    resources: [pods/status]
    verbs: [patch]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, list, watch, create, update]
  # The JWT for Tailnets that use workload identity federation.
  - apiGroups: [""]
    resources: [serviceaccounts/token]
    resourceNames: [operator]
    verbs: [create]
  # A ProxyGroup's Role grants these, and nobody may grant what they lack.
  - apiGroups: [""]
    resources: [secrets, events]
    verbs: [get, patch]
{{- include "taildeck.bindings" $self }}
{{- end }}
