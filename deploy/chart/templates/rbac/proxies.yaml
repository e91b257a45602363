{{- define "taildeck.proxies.metadata" -}}
name: proxies
namespace: {{ toJson .Release.Namespace }}
annotations:
  {{- include "taildeck.keep" . | nindent 2 }}
{{- end }}

{{- if .Values.operatorConfig.enabled }}
# Standalone proxies, Connectors and PeerRelays run as this. They outlive the release, and a new account would void their tokens.
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "taildeck.proxies.metadata" . | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "taildeck.proxies.metadata" . | nindent 2 }}
rules:
  # Their Secrets have generated names, so the rule cannot list them.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, patch, update]
  - apiGroups: [""]
    resources: [events]
    verbs: [get, create, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- include "taildeck.proxies.metadata" . | nindent 2 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: proxies
subjects:
  - kind: ServiceAccount
    name: proxies
    namespace: {{ toJson .Release.Namespace }}
{{- end }}
