{{- /* As templates, since Helm never upgrades a crds/ folder. Deleting one would delete all its objects. */}}
{{- if and .Values.operatorConfig.enabled (eq (toString .Values.installCRDs) "true") }}
{{- $foreign := include "taildeck.foreignCRDs" . | fromJsonArray }}
{{- range $path, $_ := .Files.Glob "files/crds/*.yaml" }}
{{- if not (has (base $path | trimSuffix ".yaml") $foreign) }}
---
{{ $.Files.Get $path | replace "\nmetadata:\n" (printf "\nmetadata:\n  annotations:%s\n" (include "taildeck.keep" . | nindent 4)) }}
{{- end }}
{{- end }}
{{- end }}
