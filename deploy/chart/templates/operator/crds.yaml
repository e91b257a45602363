{{- /* As templates, since Helm never upgrades a crds/ folder. Deleting one would delete all its objects. */}}
{{- if and .Values.operatorConfig.enabled .Values.installCRDs }}
{{- range $path, $_ := .Files.Glob "files/crds/*.yaml" }}
---
{{ $.Files.Get $path | replace "\nmetadata:\n" (printf "\nmetadata:\n  annotations:%s\n" (include "taildeck.keep" . | nindent 4)) }}
{{- end }}
{{- end }}
