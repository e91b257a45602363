{{- $expose := .Values.console.expose }}
{{- if and .Values.console.enabled $expose.enabled }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "taildeck.metadata" (list . "console") | nindent 2 }}
  annotations:
    {{- range $key, $value := dict "proxy-group" $expose.proxyGroup "proxy-class" $expose.proxyClass "tags" (join "," $expose.tags) }}
    {{- with $value }}
    tailscale.com/{{ $key }}: {{ toJson . }}
    {{- end }}
    {{- end }}
spec:
  ingressClassName: {{ toJson .Values.ingressClass.name }}
  tls:
    - hosts: [{{ toJson $expose.hostname }}]
  defaultBackend:
    service:
      name: taildeck-console
      port:
        name: http
{{- end }}
