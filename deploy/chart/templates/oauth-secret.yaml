{{- if and (eq (include "taildeck.credentials.source" .) "values") (or .Values.operatorConfig.enabled .Values.console.tailnetCredentials) }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ include "taildeck.credentials.secretName" . }}
  namespace: {{ toJson .Release.Namespace }}
  {{- if .Values.operatorConfig.enabled }}
  # Kept: after a takeover, Tailscale's operator needs it on the way back.
  annotations:
    {{- include "taildeck.keep" . | nindent 4 }}
  {{- end }}
data:
  client_id: {{ .Values.oauth.clientId | b64enc | toJson }}
  client_secret: {{ .Values.oauth.clientSecret | default "" | b64enc | toJson }}
{{- end }}
