# Roles for people who use the console. A ClusterRoleBinding shows the whole fleet;
# a RoleBinding to taildeck-viewer shows one namespace's Services.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: taildeck-viewer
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
    resources: [connectors, dnsconfigs, proxyclasses, proxygroups, tailnets]
    verbs: [get, list, watch]
---
# A ProxyClass sets the image of privileged Pods, so this is as strong as running them.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: taildeck-admin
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
    resources: [connectors, dnsconfigs, proxyclasses, proxygroups, tailnets]
    verbs: [get, list, watch]
  - apiGroups: [tailscale.com]
    resources: [proxyclasses]
    verbs: [create, update, patch, delete]
