{{/* Where the default tailnet's credentials come from: volume, federation, values or existing. */}}
{{- define "taildeck.credentials.source" -}}
{{- $oauth := .Values.oauth | default dict -}}
{{- if .Values.oauthSecretVolume }}volume
{{- else if $oauth.audience }}federation
{{- else if $oauth.clientId }}values
{{- else }}existing
{{- end -}}
{{- end }}

{{/* operator-oauth belongs to whichever operator is installed, so a console on its own writes another. */}}
{{- define "taildeck.credentials.secretName" -}}
{{- if and (not .Values.operatorConfig.enabled) (eq (include "taildeck.credentials.source" .) "values") }}taildeck-console-oauth
{{- else }}operator-oauth
{{- end -}}
{{- end }}

{{/* The `settings` and `files` that give a component an OAuth client. */}}
{{- define "taildeck.credentials.oauthClient" -}}
settings:
  CLIENT_ID_FILE: /oauth/client_id
  CLIENT_SECRET_FILE: /oauth/client_secret
files:
  oauth:
    path: /oauth
    {{- $secret := dict "secret" (dict "secretName" (include "taildeck.credentials.secretName" .)) }}
    volume: {{ .Values.oauthSecretVolume | default $secret | toJson }}
{{- end }}
