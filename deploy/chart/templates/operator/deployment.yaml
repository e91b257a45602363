{{- define "taildeck.operator.parts" -}}
{{- $operator := .Values.operatorConfig }}
{{- $proxy := .Values.proxyConfig -}}
strategy:
  type: RollingUpdate
  rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
container:
  ports:
    - {name: metrics, containerPort: 8080}
  startupProbe:
    httpGet: {path: /healthz, port: metrics}
    periodSeconds: 2
    failureThreshold: 60
  livenessProbe:
    httpGet: {path: /healthz, port: metrics}
    timeoutSeconds: 5
    failureThreshold: 6
  readinessProbe:
    httpGet: {path: /readyz, port: metrics}
    periodSeconds: 5
    timeoutSeconds: 5
env:
  - name: POD_NAME
    valueFrom:
      fieldRef: {fieldPath: metadata.name}
settings:
  OPERATOR_ID: {{ toJson $operator.id }}
  OPERATOR_OBSERVE_ONLY: {{ $operator.observeOnly }}
  OPERATOR_RESTORED_AS: {{ toJson $operator.restoredAs }}
  OPERATOR_MAX_RESTARTS: {{ toJson $operator.maxRestarts }}
  OPERATOR_DEFAULT_LOAD_BALANCER: {{ $operator.defaultLoadBalancer }}
  OPERATOR_INGRESS_CLASS_NAME: {{ toJson .Values.ingressClass.name }}
  PROXY_IMAGE: {{ include "taildeck.imageReference" (list $proxy.image .Values.tailscaleVersion) | toJson }}
  K8S_PROXY_IMAGE: {{ toJson (.Values.apiServerProxyConfig | default dict).image }}
  PROXY_TAGS: {{ toJson $proxy.defaultTags }}
  PROXY_FIREWALL_MODE: {{ toJson $proxy.firewallMode }}
  PROXY_DEFAULT_CLASS: {{ toJson $proxy.defaultProxyClass }}
  PROXY_PRIORITY_CLASS_NAME: {{ toJson $proxy.priorityClassName }}
{{- end }}

{{- define "taildeck.operator.credentials" -}}
{{- if eq (include "taildeck.credentials.source" .) "federation" -}}
settings:
  CLIENT_ID: {{ toJson .Values.oauth.clientId }}
  CLIENT_JWT_FILE: /var/run/secrets/tailscale/serviceaccount/token
files:
  oidc-jwt:
    path: /var/run/secrets/tailscale/serviceaccount
    volume:
      projected:
        sources:
          - serviceAccountToken:
              audience: {{ toJson .Values.oauth.audience }}
              expirationSeconds: 3600
              path: token
{{- else }}
{{- include "taildeck.credentials.oauthClient" . }}
{{- end }}
{{- end }}

{{- if .Values.operatorConfig.enabled }}
{{- $parts := merge (include "taildeck.operator.parts" . | fromYaml) (include "taildeck.operator.credentials" . | fromYaml) }}
{{ include "taildeck.workload" (list . "operator" .Values.operatorConfig $parts) }}
{{- end }}
