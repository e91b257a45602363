{{- $monitor := .Values.metrics.serviceMonitor }}
{{- $rule := .Values.metrics.prometheusRule }}
{{- $operator := list . "operator" }}

{{- if and .Values.operatorConfig.enabled (or .Values.metrics.enabled $monitor.enabled) }}
apiVersion: v1
kind: Service
metadata:
  {{- include "taildeck.metadata" $operator | nindent 2 }}
spec:
  clusterIP: None
  # A replica that is not ready is the one whose metrics are wanted.
  publishNotReadyAddresses: true
  selector:
    {{- include "taildeck.selector" $operator | nindent 4 }}
  ports:
    - name: metrics
      port: 8080
      targetPort: metrics
{{- end }}

{{- range $component, $values := dict "operator" .Values.operatorConfig "console" .Values.console }}
{{- if and $monitor.enabled $values.enabled }}
{{- $self := list $ $component }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- merge (include "taildeck.metadata" $self | fromYaml) (dict "labels" ($monitor.labels | default dict)) | toYaml | nindent 2 }}
spec:
  selector:
    matchLabels:
      {{- include "taildeck.selector" $self | nindent 6 }}
  endpoints:
    - interval: {{ $monitor.interval }}
      {{- if eq $component "operator" }}
      port: metrics
      {{- else }}
      port: http
      path: /api/metrics
      authorization:
        credentials: {name: taildeck-metrics, key: token}
      {{- end }}
{{- end }}
{{- end }}

{{- if $rule.enabled }}
{{- $self := list . (ternary "operator" "console" .Values.operatorConfig.enabled) }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- merge (include "taildeck.metadata" $self | fromYaml) (dict "labels" ($rule.labels | default dict)) | toYaml | nindent 2 }}
spec:
  {{- .Files.Get "files/alerts.yaml" | nindent 2 }}
{{- end }}
