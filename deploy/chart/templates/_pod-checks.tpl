{{/* A Kubernetes quantity, such as 500m or 1.5Gi, as a plain number. */}}
{{- define "taildeck.quantity" -}}
{{- $text := toString . | trimPrefix "+" }}
{{- $number := regexFind `^[\d.]+([eE][-+]?\d+)?` $text }}
{{- $decimal := dict "n" 1e-9 "u" 1e-6 "m" 1e-3 "k" 1e3 "M" 1e6 "G" 1e9 "T" 1e12 "P" 1e15 "E" 1e18 }}
{{- $binary := dict "Ki" 0x1p10 "Mi" 0x1p20 "Gi" 0x1p30 "Ti" 0x1p40 "Pi" 0x1p50 "Ei" 0x1p60 }}
{{- mulf (float64 $number) (get (merge $decimal $binary) (trimPrefix $number $text) | default 1) }}
{{- end }}

{{/*
Helm merges a user's maps into the chart's, and the result can contradict itself. Tailscale's chart has no such
defaults, so a file that works there may not here. Takes (list <a component's key> <its values>).
*/}}
{{- define "taildeck.checkPod" -}}
{{- $key := first . }}
{{- $values := last . }}
{{- $pod := $values.podSecurityContext | default dict }}
{{- $container := $values.securityContext | default dict }}

{{- /* A container's field wins over the Pod's. */}}
{{- $effective := dict }}
{{- $paths := dict }}
{{- range $field := list "runAsUser" "runAsNonRoot" }}
  {{- $isOwn := not (kindIs "invalid" (index $container $field)) }}
  {{- $_ := set $effective $field (get (ternary $container $pod $isOwn) $field | toString) }}
  {{- $_ = set $paths $field (printf "%s.%s.%s" $key (ternary "securityContext" "podSecurityContext" $isOwn) $field) }}
{{- end }}
{{- if and (eq $effective.runAsUser "0") (eq $effective.runAsNonRoot "true") }}
  {{- fail (printf "%s is 0, but this chart runs as non-root, and no kubelet would start the Pod. Taildeck needs no root: remove the value, or set %s=false." $paths.runAsUser $paths.runAsNonRoot) }}
{{- end }}

{{- if eq (toString $container.allowPrivilegeEscalation) "false" }}
  {{- $addsAdmin := has "CAP_SYS_ADMIN" (($container.capabilities | default dict).add | default list) }}
  {{- range $field, $escalates := dict "privileged" $container.privileged "capabilities.add" $addsAdmin }}
    {{- if $escalates }}
      {{- fail (printf "%s.securityContext.%s grants privileges, which this chart forbids. Taildeck needs none: remove the value, or set %s.securityContext.allowPrivilegeEscalation=true." $key $field $key) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- $resources := $values.resources | default dict }}
{{- range $name, $limit := $resources.limits }}
  {{- $request := get ($resources.requests | default dict) $name }}
  {{- if and $limit $request (gt (include "taildeck.quantity" $request | float64) (include "taildeck.quantity" $limit | float64)) }}
    {{- fail (printf "%s.resources.requests.%s is %v, above %s.resources.limits.%s, which is %v. One of them may be this chart's default, so set both." $key $name $request $key $name $limit) }}
  {{- end }}
{{- end }}
{{- end }}
