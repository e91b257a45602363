{{/* These take (list $ <component>), where the component is operator or console. */}}

{{- define "taildeck.selector" -}}
app.kubernetes.io/name: taildeck
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "taildeck.labels" -}}
{{- $ := first . -}}
{{ include "taildeck.selector" . }}
app.kubernetes.io/instance: {{ toJson $.Release.Name }}
app.kubernetes.io/version: {{ toJson $.Chart.AppVersion }}
app.kubernetes.io/managed-by: {{ $.Release.Service }}
{{- end }}

{{/* The name, namespace and labels of a component's own objects. */}}
{{- define "taildeck.metadata" -}}
name: taildeck-{{ last . }}
namespace: {{ toJson (first .).Release.Namespace }}
labels:
  {{- include "taildeck.labels" . | nindent 2 }}
{{- end }}

{{/* Annotations that keep Helm, and Argo CD, from ever deleting an object. */}}
{{- define "taildeck.keep" -}}
helm.sh/resource-policy: keep
argocd.argoproj.io/sync-options: Prune=false,Delete=false
{{- end }}

{{/* Binds a component's ClusterRole and Role to its ServiceAccount. */}}
{{- define "taildeck.bindings" -}}
{{- $namespace := (first .).Release.Namespace }}
{{- $component := last . }}
{{- $labels := include "taildeck.labels" . }}
{{- range $kind := list "ClusterRole" "Role" }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata:
  name: taildeck-{{ $component }}
  {{- if eq $kind "Role" }}
  namespace: {{ toJson $namespace }}
  {{- end }}
  labels:
    {{- $labels | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ $kind }}
  name: taildeck-{{ $component }}
subjects:
  - kind: ServiceAccount
    name: {{ $component }}
    namespace: {{ toJson $namespace }}
{{- end }}
{{- end }}
