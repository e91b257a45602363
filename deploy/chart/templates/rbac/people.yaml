{{- if .Values.console.enabled }}
{{- /* A ClusterRoleBinding shows the whole fleet; a RoleBinding shows one namespace's Services. */}}
{{- range $role := list "viewer" "admin" }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: taildeck-{{ $role }}
  labels:
    {{- include "taildeck.labels" (list $ "console") | nindent 4 }}
rules:
  - apiGroups: [""]
    resources: [services, events]
    verbs: [get, list, watch]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses]
    verbs: [get, list, watch]
  - apiGroups: [apps]
    resources: [statefulsets]
    verbs: [get, list, watch]
  - apiGroups: [tailscale.com]
    resources: [connectors, dnsconfigs, peerrelays, proxyclasses, proxygrouppolicies, proxygroups, recorders, tailnets]
    verbs: [get, list, watch]
  {{- if eq $role "admin" }}
  # A ProxyClass sets the image of privileged Pods, so this is as strong as running them.
  - apiGroups: [tailscale.com]
    resources: [proxyclasses]
    verbs: [create, update, patch, delete]
  # No API server has this resource. The console asks about it before it shows other people's sign-ins and sessions, or ends one.
  - apiGroups: [console.taildeck]
    resources: [sessions]
    verbs: [list, delete]
  {{- end }}
{{- end }}
{{- end }}
