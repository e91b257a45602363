{{- /* The values: `env` and `oauth` are maps, and `manifests` is the text of the CRDs and the operator's RBAC. */}}
apiVersion: apps/v1
kind: Deployment
metadata: { name: operator }
spec:
  replicas: 1
  strategy: { type: Recreate }
  selector: { matchLabels: { app: operator } }
  template:
    metadata: { labels: { app: operator } }
    spec:
      serviceAccountName: operator
      nodeSelector: { kubernetes.io/os: linux }
      volumes: [{ name: oauth, secret: { secretName: operator-oauth } }]
      containers:
        - name: operator
          image: tailscale/k8s-operator:{{ .Chart.AppVersion }}
          volumeMounts: [{ name: oauth, mountPath: /oauth, readOnly: true }]
          env:
            - { name: OPERATOR_NAMESPACE, valueFrom: { fieldRef: { fieldPath: metadata.namespace } } }
            - { name: OPERATOR_SECRET, value: operator }
            - { name: APISERVER_PROXY, value: "false" }
            - { name: CLIENT_ID_FILE, value: /oauth/client_id }
            - { name: CLIENT_SECRET_FILE, value: /oauth/client_secret }
            {{- range $name, $value := .Values.env }}
            - { name: {{ $name }}, value: {{ toJson $value }} }
            {{- end }}
---
apiVersion: v1
kind: Secret
metadata: { name: operator-oauth }
stringData: {{ toJson .Values.oauth }}
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: { name: tailscale }
spec: { controller: tailscale.com/ts-ingress }
---
apiVersion: v1
kind: ServiceAccount
metadata: { name: proxies }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { name: proxies }
rules:
  - { apiGroups: [""], resources: [secrets], verbs: [create, delete, deletecollection, get, list, patch, update, watch] }
  - { apiGroups: [""], resources: [events], verbs: [create, patch, get] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: proxies }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: proxies }
subjects: [{ kind: ServiceAccount, name: proxies, namespace: {{ .Release.Namespace }} }]
---
apiVersion: v1
kind: ServiceAccount
metadata: { name: kube-apiserver-auth-proxy }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: tailscale-auth-proxy }
rules: [{ apiGroups: [""], resources: [users, groups], verbs: [impersonate] }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: tailscale-auth-proxy }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: tailscale-auth-proxy }
subjects: [{ kind: ServiceAccount, name: kube-apiserver-auth-proxy, namespace: {{ .Release.Namespace }} }]
{{- range .Values.manifests }}
---
{{ . }}
{{- end }}
