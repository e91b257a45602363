{{/* Takes (list <image values> <default tag>). `repo` is an older name in Tailscale's chart. */}}
{{- define "taildeck.imageReference" -}}
{{- $image := first . -}}
{{- $image.repo | default $image.repository -}}
{{- if $image.digest }}@{{ $image.digest }}{{ else }}:{{ $image.tag | default (last .) }}{{ end -}}
{{- end }}

{{/* A container's image fields. Takes (list $ <component>). */}}
{{- define "taildeck.image" -}}
{{- $ := first . }}
{{- $path := "operatorConfig.image" }}
{{- $image := $.Values.operatorConfig.image }}
{{- if and (eq (last .) "console") $.Values.console.image.repository }}
  {{- $path = "console.image" }}
  {{- $image = $.Values.console.image }}
{{- end }}
{{- $fix := "Build Taildeck's image, push it to a registry of yours and name it there: see docs/install.md." }}
{{- $key := ternary "repo" "repository" (not (empty $image.repo)) }}
{{- $repository := get $image $key | required (printf "%s.repository is required, since no image is published. %s" $path $fix) }}
{{- if eq (base $repository) "k8s-operator" }}
  {{- fail (printf "%s.%s is %s, Tailscale's own operator. %s" $path $key $repository $fix) }}
{{- end }}
{{- if regexMatch `^(unstable-)?v1\.([5-9]\d|\d{3})\b` (toString $image.tag) }}
  {{- fail (printf "%s.tag is %s, a version of Tailscale. Remove it, or give the tag of your Taildeck image; tailscaleVersion selects the proxies' version." $path $image.tag) }}
{{- end -}}
image: {{ include "taildeck.imageReference" (list $image $.Chart.AppVersion) | toJson }}
imagePullPolicy: {{ $image.pullPolicy | default $.Values.operatorConfig.image.pullPolicy }}
{{- end }}
