{{- if and .Values.operatorConfig.enabled .Values.proxyConfig.confineWrites }}
# RBAC cannot say "its own Secret". A Pod's token names the Pod, and its state Secret has the same name.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: taildeck-proxies
  labels:
    {{- include "taildeck.labels" (list . "operator") | nindent 4 }}
spec:
  matchConstraints:
    namespaceSelector:
      matchLabels:
        kubernetes.io/metadata.name: {{ toJson .Release.Namespace }}
    resourceRules:
      - apiGroups: [""]
        apiVersions: [v1]
        resources: [secrets]
        operations: [UPDATE]
  matchConditions:
    - name: is-a-proxy
      expression: request.userInfo.username == "system:serviceaccount:{{ .Release.Namespace }}:proxies"
  validations:
    - expression: request.name in request.userInfo.?extra[?"authentication.kubernetes.io/pod-name"].orValue([])
      message: a proxy may write only the Secret that has its Pod's name (Helm value proxyConfig.confineWrites)
      reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: taildeck-proxies
  labels:
    {{- include "taildeck.labels" (list . "operator") | nindent 4 }}
spec:
  policyName: taildeck-proxies
  validationActions: [Deny]
{{- end }}
