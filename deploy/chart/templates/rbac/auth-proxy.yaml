{{- if and .Values.operatorConfig.enabled (eq (toString (.Values.apiServerProxyConfig | default dict).allowImpersonation) "true") }}
# ProxyGroups of type kube-apiserver run as this in auth mode.
# Kept, because a new account would void their tokens. Without its binding it can impersonate nobody.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: kube-apiserver-auth-proxy
  namespace: {{ toJson .Release.Namespace }}
  annotations:
    {{- include "taildeck.keep" . | nindent 4 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: taildeck-auth-proxy
  labels:
    {{- include "taildeck.labels" (list . "operator") | nindent 4 }}
rules:
  - apiGroups: [""]
    resources: [users, groups]
    verbs: [impersonate]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: taildeck-auth-proxy
  labels:
    {{- include "taildeck.labels" (list . "operator") | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: taildeck-auth-proxy
subjects:
  - kind: ServiceAccount
    name: kube-apiserver-auth-proxy
    namespace: {{ toJson .Release.Namespace }}
{{- end }}
