{{- if .Values.console.enabled }}
{{- $self := list . "console" }}
# The console reads and writes as this account, after asking whether the signed-in user may.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: console
  namespace: {{ toJson .Release.Namespace }}
  labels:
    {{- include "taildeck.labels" $self | nindent 4 }}
  {{- with .Values.console.serviceAccountAnnotations }}
  annotations: {{ toJson . }}
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: taildeck-console
  labels:
    {{- include "taildeck.labels" $self | nindent 4 }}
rules:
  - apiGroups: [authentication.k8s.io]
    resources: [tokenreviews]
    verbs: [create]
  - apiGroups: [authorization.k8s.io]
    resources: [subjectaccessreviews]
    verbs: [create]
  - apiGroups: [""]
    resources: [services, events]
    verbs: [list, watch]
  # Health compares backends' labels and ports with NetworkPolicies and Services. It keeps nothing else of these Pods.
  - apiGroups: [""]
    resources: [pods, namespaces]
    verbs: [list, watch]
  # The addresses of Nodes tell whether a ProxyGroup can get its static endpoints.
  - apiGroups: [""]
    resources: [nodes]
    verbs: [list, watch]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list, watch]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses, ingressclasses, networkpolicies]
    verbs: [list, watch]
  - apiGroups: [scheduling.k8s.io]
    resources: [priorityclasses]
    verbs: [list, watch]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingadmissionpolicies, validatingadmissionpolicybindings]
    verbs: [list, watch]
  - apiGroups: [tailscale.com]
    resources: [connectors, dnsconfigs, peerrelays, proxygrouppolicies, proxygroups, recorders, tailnets]
    verbs: [list, watch]
  - apiGroups: [tailscale.com]
    resources: [proxyclasses]
    verbs: [get, list, watch, create, update, delete]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames: [servicemonitors.monitoring.coreos.com]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "taildeck.metadata" $self | nindent 2 }}
rules:
  - apiGroups: [""]
    resources: [pods, secrets, configmaps, serviceaccounts]
    verbs: [list, watch]
  - apiGroups: [apps]
    resources: [statefulsets, deployments]
    verbs: [list, watch]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [list, watch]
  {{- $federates := and .Values.console.tailnetCredentials (eq (include "taildeck.credentials.source" .) "federation") }}
  {{- $wanted := .Values.console.federatedTailnets }}
  {{- $actsAsOperator := or $federates (kindIs "bool" $wanted | ternary $wanted .Values.operatorConfig.enabled) }}
  {{- if $actsAsOperator }}
  # Federated tailnets trust the operator's subject, so the console asks for that account's JWT.
  - apiGroups: [""]
    resources: [serviceaccounts/token]
    resourceNames: [operator]
    verbs: [create]
  {{- end }}
  {{- $dryRun := .Values.console.podDryRun }}
  {{- if kindIs "bool" $dryRun | ternary $dryRun $actsAsOperator }}
  # A preview tries its Pods in a dry run, and the admission policy taildeck-console refuses any other. By default
  # only a console that can act as the operator has this, so that it gains nothing even without the policy.
  - apiGroups: [""]
    resources: [pods]
    verbs: [create]
  {{- end }}
{{- include "taildeck.bindings" $self }}
{{- end }}
