{{- define "taildeck.console.parts" -}}
{{- $console := .Values.console }}
{{- $oidc := $console.oidc -}}
{{- /* Two consoles cannot open one embedded database. */ -}}
strategy:
  {{- if $console.database.secretName }}
  type: RollingUpdate
  # Left to the defaults, this would outlive a change to Recreate, and fail it.
  rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  {{- else }}
  type: Recreate
  {{- end }}
container:
  ports:
    - {name: http, containerPort: 3000}
  # Requests keep coming until the Service has dropped the Pod.
  lifecycle:
    preStop:
      sleep: {seconds: 5}
  startupProbe:
    httpGet: {path: /api/healthz, port: http}
    periodSeconds: 2
    # A start that migrates a long history must not be cut short, or it would begin again for ever.
    failureThreshold: 300
  livenessProbe:
    httpGet: {path: /api/healthz, port: http}
    timeoutSeconds: 5
    failureThreshold: 6
  readinessProbe:
    httpGet: {path: /api/readyz, port: http}
    periodSeconds: 5
    timeoutSeconds: 5
{{- with $console.database.secretName }}
env:
  - name: DATABASE_URL
    valueFrom:
      secretKeyRef: {name: {{ toJson . }}, key: {{ toJson $console.database.key }}}
{{- end }}
settings:
  PORT: 3000
  CONSOLE_URL: {{ toJson $console.url }}
  CLUSTER_NAME: {{ toJson $console.clusterName }}
  CLUSTERS: {{ toJson $console.clusters }}
  {{- if not $console.database.secretName }}
  DATA_DIR: /data/console
  {{- end }}
  {{- if .Values.outboundProxy.url }}
  # The identity provider is called with Node's own fetch.
  NODE_USE_ENV_PROXY: 1
  {{- end }}
  OIDC_ISSUER_URL: {{ toJson $oidc.issuerUrl }}
  OIDC_CLIENT_ID: {{ toJson $oidc.clientId }}
  OIDC_CLIENT_AUTH_METHOD: {{ toJson $oidc.clientAuthMethod }}
  OIDC_PROVIDER_NAME: {{ toJson $oidc.providerName }}
  OIDC_SCOPES: {{ join " " $oidc.scopes | toJson }}
  OIDC_USERNAME_CLAIM: {{ toJson $oidc.usernameClaim }}
  OIDC_USERNAME_PREFIX: {{ toJson $oidc.usernamePrefix }}
  OIDC_GROUPS_CLAIM: {{ toJson $oidc.groupsClaim }}
  OIDC_GROUPS_PREFIX: {{ toJson $oidc.groupsPrefix }}
  {{- if $oidc.secretName }}
  OIDC_CLIENT_SECRET_FILE: /oidc/client_secret
  {{- end }}
files:
  {{- if not $console.database.secretName }}
  data:
    path: /data
    writable: true
    volume:
      {{- if $console.persistence.enabled }}
      persistentVolumeClaim:
        claimName: {{ $console.persistence.existingClaim | default "taildeck-console" | toJson }}
      {{- else }}
      emptyDir: {}
      {{- end }}
  {{- end }}
  {{- with $oidc.secretName }}
  oidc:
    path: /oidc
    volume:
      secret:
        secretName: {{ toJson . }}
        items: [{key: {{ toJson $oidc.key }}, path: client_secret}]
  {{- end }}
{{- end }}

{{- define "taildeck.console.credentials" -}}
{{- if not .Values.console.tailnetCredentials }}
{{- else if eq (include "taildeck.credentials.source" .) "federation" -}}
{{- /* The tailnet trusts the operator's subject, which a token projected into this Pod would not have. */ -}}
settings:
  CLIENT_ID: {{ toJson .Values.oauth.clientId }}
  CLIENT_AUDIENCE: {{ toJson .Values.oauth.audience }}
{{- else }}
{{- include "taildeck.credentials.oauthClient" . }}
{{- end }}
{{- end }}

{{- if .Values.console.enabled }}
{{- $parts := merge (include "taildeck.console.parts" . | fromYaml) (include "taildeck.console.credentials" . | fromYaml) }}
{{ include "taildeck.workload" (list . "console" .Values.console $parts) }}
{{- end }}
