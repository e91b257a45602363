{{- if and .Values.console.enabled .Values.metrics.serviceMonitor.enabled }}
{{- $labels := include "taildeck.labels" (list . "console") }}
# The console has no anonymous mode, so Prometheus signs in as a viewer.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: taildeck-metrics
  namespace: {{ toJson .Release.Namespace }}
  labels:
    {{- $labels | nindent 4 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: taildeck-metrics
  labels:
    {{- $labels | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: taildeck-viewer
subjects:
  - kind: ServiceAccount
    name: taildeck-metrics
    namespace: {{ toJson .Release.Namespace }}
---
apiVersion: v1
kind: Secret
type: kubernetes.io/service-account-token
metadata:
  name: taildeck-metrics
  namespace: {{ toJson .Release.Namespace }}
  labels:
    {{- $labels | nindent 4 }}
  annotations:
    kubernetes.io/service-account.name: taildeck-metrics
{{- end }}
