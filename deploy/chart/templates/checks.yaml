{{- /* Refuses values that the schema cannot explain, naming the value and the fix. It renders nothing. */}}
{{- $operator := .Values.operatorConfig }}
{{- $console := .Values.console }}
{{- $oauth := .Values.oauth | default dict }}

{{- if not (or $operator.enabled $console.enabled) }}
  {{- fail "operatorConfig.enabled and console.enabled are both false, which leaves nothing to install. Turn one on." }}
{{- end }}

{{- if not .Values.oauthSecretVolume }}
  {{- if and (or $oauth.clientSecret $oauth.audience) (not $oauth.clientId) }}
    {{- fail "oauth.clientId is required with oauth.clientSecret or oauth.audience. Set it, or remove them to use the Secret operator-oauth." }}
  {{- end }}
  {{- if and $oauth.clientId (not (or $oauth.clientSecret $oauth.audience)) }}
    {{- fail "oauth.clientId needs oauth.clientSecret, or oauth.audience for workload identity federation. Set one, or remove it to use the Secret operator-oauth." }}
  {{- end }}
{{- end }}

{{- if $operator.enabled }}
  {{- $noProxy := "Taildeck has no API server proxy inside the operator. Move its users to a ProxyGroup of type kube-apiserver, as docs/api-server-proxy.md says, then remove this value." }}
  {{- $mode := (.Values.apiServerProxyConfig | default dict).mode | default "false" | toString }}
  {{- if ne $mode "false" }}
    {{- fail (printf "apiServerProxyConfig.mode is %s, but %s" $mode $noProxy) }}
  {{- end }}
  {{- range $operator.extraEnv }}
    {{- if and (has .name (list "APISERVER_PROXY" "AUTH_PROXY")) (ne (toString .value) "false") }}
      {{- fail (printf "operatorConfig.extraEnv sets %s, but %s" .name $noProxy) }}
    {{- end }}
  {{- end }}

  {{- /* A limit that suits Tailscale's operator would have this one killed over and over. */}}
  {{- $memory := (($operator.resources | default dict).limits | default dict).memory }}
  {{- if and $memory (lt (include "taildeck.quantity" $memory | float64) 256e6) }}
    {{- fail (printf "operatorConfig.resources.limits.memory is %v, which is too little for Taildeck's operator. Give it at least 256Mi, or remove the value." $memory) }}
  {{- end }}
  {{- include "taildeck.checkPod" (list "operatorConfig" $operator) }}
{{- end }}

{{- if $console.enabled }}
  {{- include "taildeck.checkPod" (list "console" $console) }}
  {{- if and (gt (int $console.replicas) 1) (not $console.database.secretName) }}
    {{- fail "console.replicas is above 1, but the embedded database serves one console. Set console.database.secretName to use PostgreSQL." }}
  {{- end }}
  {{- if or $console.oidc.issuerUrl $console.oidc.clientId $console.oidc.secretName }}
    {{- range $key, $value := dict "url" $console.url "oidc.issuerUrl" $console.oidc.issuerUrl "oidc.clientId" $console.oidc.clientId }}
      {{- if not $value }}
        {{- fail (printf "console.%s is required: OIDC needs console.url, console.oidc.issuerUrl and console.oidc.clientId." $key) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{- /* Upgrading Tailscale's release to this chart would delete its Deployment, and with it the way back. */}}
{{- if .Release.IsUpgrade }}
  {{- $owned := dict }}
  {{- range $name := list "operator" "taildeck-operator" "taildeck-console" }}
    {{- $owner := lookup "apps/v1" "Deployment" $.Release.Namespace $name | dig "metadata" "annotations" "meta.helm.sh/release-name" "" }}
    {{- $_ := set $owned $name (eq $owner $.Release.Name) }}
  {{- end }}
  {{- if and $owned.operator (not (or (get $owned "taildeck-operator") (get $owned "taildeck-console"))) }}
    {{- fail (printf "The release %s is that of Tailscale's operator, and upgrading it to this chart would delete that operator, and with it the way back. Install under another name, as docs/takeover.md says." .Release.Name) }}
  {{- end }}
{{- end }}
