{{- if and .Values.operatorConfig.enabled (eq (toString .Values.ingressClass.enabled) "true") }}
# Kept: Ingresses outlive the release, and Tailscale's operator needs it on the way back.
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata:
  name: {{ toJson .Values.ingressClass.name }}
  annotations:
    {{- include "taildeck.keep" . | nindent 4 }}
spec:
  controller: tailscale.com/ts-ingress
{{- end }}
