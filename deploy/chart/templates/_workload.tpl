{{/*
A component's Deployment and disruption budget. Takes (list $ <component> <its values> <parts>).
The parts are what is particular to it:
  strategy                  as in a Deployment
  container                 its ports, probes and lifecycle
  settings                  variables by name; those that are empty, false or 0 are left out
  env                       variables that refer to something else
  files                     volumes by name, each {path, volume, writable}
*/}}
{{- define "taildeck.workload" -}}
{{- $ := index . 0 }}
{{- $component := index . 1 }}
{{- $values := index . 2 }}
{{- $parts := merge (index . 3) (include "taildeck.sharedParts" $ | fromYaml) }}
{{- $self := list $ $component }}
{{- $selector := include "taildeck.selector" $self | fromYaml -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "taildeck.metadata" $self | nindent 2 }}
  {{- with merge (dict) ($values.annotations | default dict) ($.Values.annotations | default dict) }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  replicas: {{ $values.replicas }}
  strategy: {{ toJson $parts.strategy }}
  selector:
    matchLabels: {{ toJson $selector }}
  template:
    metadata:
      labels:
        {{- merge (include "taildeck.labels" $self | fromYaml) ($values.podLabels | default dict) | toYaml | nindent 8 }}
      {{- with $values.podAnnotations }}
      annotations: {{ toJson . }}
      {{- end }}
    spec:
      serviceAccountName: {{ $component }}
      # The namespace has a Service for every proxy, and each would add variables.
      enableServiceLinks: false
      {{- with $.Values.imagePullSecrets }}
      imagePullSecrets: {{ toJson . }}
      {{- end }}
      {{- range $field := list "nodeSelector" "tolerations" "affinity" "priorityClassName" "topologySpreadConstraints" }}
      {{- with get $values $field }}
      {{ $field }}: {{ toJson . }}
      {{- end }}
      {{- end }}
      {{- if not $values.topologySpreadConstraints }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{ toJson $selector }}
          matchLabelKeys: [pod-template-hash]
      {{- end }}
      securityContext: {{ include "taildeck.podSecurityContext" (list $ $values) }}
      containers:
        - name: {{ $component }}
          {{- include "taildeck.image" $self | nindent 10 }}
          args: [{{ $component }}]
          env:
            {{- include "taildeck.env" (list $parts ($values.extraEnv | default list)) | trim | nindent 12 }}
          {{- toYaml $parts.container | nindent 10 }}
          resources: {{ toJson $values.resources }}
          securityContext: {{ toJson $values.securityContext }}
          volumeMounts:
            {{- range $name, $file := $parts.files }}
            - name: {{ $name }}
              mountPath: {{ $file.path }}
              {{- if not $file.writable }}
              readOnly: true
              {{- end }}
            {{- end }}
      volumes:
        {{- range $name, $file := $parts.files }}
        - {{ merge (dict "name" $name) $file.volume | toJson }}
        {{- end }}
{{- if gt (int $values.replicas) 1 }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "taildeck.metadata" $self | nindent 2 }}
spec:
  maxUnavailable: 1
  # A replica that cannot become ready must not block a drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{ toJson $selector }}
{{- end }}
{{- end }}

{{- define "taildeck.sharedParts" -}}
settings:
  OPERATOR_NAMESPACE: {{ toJson .Release.Namespace }}
  OPERATOR_LOGIN_SERVER: {{ toJson .Values.loginServer }}
  OPERATOR_LOGGING: {{ .Values.operatorConfig.logging }}
  HTTPS_PROXY: {{ toJson .Values.outboundProxy.url }}
  {{- if .Values.extraCA.configMapName }}
  NODE_EXTRA_CA_CERTS: /extra-ca/ca.crt
  {{- end }}
{{- if .Values.outboundProxy.url }}
noProxy: {{ concat (list "$(KUBERNETES_SERVICE_HOST)" "localhost" ".svc" ".cluster.local") .Values.outboundProxy.noProxy | join "," | toJson }}
{{- end }}
files:
  tmp:
    path: /tmp
    writable: true
    volume:
      emptyDir: {sizeLimit: 256Mi}
  {{- with .Values.extraCA.configMapName }}
  extra-ca:
    path: /extra-ca
    volume:
      configMap:
        name: {{ toJson . }}
        items: [{key: {{ toJson $.Values.extraCA.key }}, path: ca.crt}]
  {{- end }}
{{- end }}

{{/* Takes (list <parts> <extraEnv>). Server-side apply refuses a name twice, so extraEnv replaces. */}}
{{- define "taildeck.env" -}}
{{- $parts := first . }}
{{- $own := $parts.env | default list }}
{{- range $name, $value := $parts.settings }}
  {{- if $value }}
    {{- $text := kindIs "string" $value | ternary $value (toJson $value) }}
    {{- /* The kubelet would expand $(NAME). */}}
    {{- $own = append $own (dict "name" $name "value" (replace "$" "$$" $text)) }}
  {{- end }}
{{- end }}
{{- with $parts.noProxy }}
  {{- $own = append $own (dict "name" "NO_PROXY" "value" .) }}
{{- end }}
{{- $replaced := list }}
{{- range last . }}
  {{- $replaced = append $replaced .name }}
{{- end }}
{{- $env := list }}
{{- range $own }}
  {{- if not (has .name $replaced) }}
    {{- $env = append $env . }}
  {{- end }}
{{- end }}
{{- range concat $env (last .) }}
- {{ toJson . }}
{{- end }}
{{- end }}
