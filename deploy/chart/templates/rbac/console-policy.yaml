{{- if .Values.console.enabled }}
# RBAC cannot say "dry runs only". This stays when console.podDryRun is off, so that switching it leaves no gap.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: taildeck-console
  labels:
    {{- include "taildeck.labels" (list . "console") | nindent 4 }}
spec:
  failurePolicy: Fail
  matchConstraints:
    namespaceSelector:
      matchLabels:
        kubernetes.io/metadata.name: {{ toJson .Release.Namespace }}
    resourceRules:
      - apiGroups: [""]
        apiVersions: [v1]
        resources: [pods]
        operations: [CREATE]
  matchConditions:
    - name: is-the-console
      expression: request.userInfo.username == "system:serviceaccount:{{ .Release.Namespace }}:console"
  validations:
    - expression: request.dryRun == true
      message: the console may create a Pod only as a dry run
      reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: taildeck-console
  labels:
    {{- include "taildeck.labels" (list . "console") | nindent 4 }}
spec:
  policyName: taildeck-console
  validationActions: [Deny]
{{- end }}
