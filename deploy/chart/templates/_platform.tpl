{{/* "true" on OpenShift, and otherwise empty. */}}
{{- define "taildeck.isOpenShift" -}}
{{- if .Capabilities.APIVersions.Has "security.openshift.io/v1" }}true{{ end -}}
{{- end }}

{{/*
A Pod's security context as JSON. Takes (list $ <its values>).
OpenShift assigns IDs from the namespace's range and refuses any other, so the chart's own ID is left out there.
*/}}
{{- define "taildeck.podSecurityContext" -}}
{{- $context := (last .).podSecurityContext | default dict }}
{{- if include "taildeck.isOpenShift" (first .) }}
  {{- range $key := list "runAsUser" "runAsGroup" "fsGroup" }}
    {{- if eq (get $context $key | toString) "1000" }}
      {{- $context = omit $context $key }}
    {{- end }}
  {{- end }}
{{- end }}
{{- toJson $context }}
{{- end }}

{{/* Stops the install if nothing could provide the console's new claim. Without a cluster to ask, as in `helm template`, it passes. */}}
{{- define "taildeck.checkStorage" -}}
{{- $wanted := .Values.console.persistence.storageClassName | default "" }}
{{- if and (lookup "v1" "Namespace" "" "kube-system") (not (lookup "v1" "PersistentVolumeClaim" .Release.Namespace "taildeck-console")) }}
  {{- $names := list }}
  {{- $isProvided := false }}
  {{- range (lookup "storage.k8s.io/v1" "StorageClass" "" "").items }}
    {{- $names = append $names .metadata.name }}
    {{- $marks := pick (.metadata.annotations | default dict) "storageclass.kubernetes.io/is-default-class" "storageclass.beta.kubernetes.io/is-default-class" }}
    {{- if or (eq .metadata.name $wanted) (and (not $wanted) (has "true" (values $marks))) }}
      {{- $isProvided = true }}
    {{- end }}
  {{- end }}
  {{- if not $isProvided }}
    {{- /* A volume that was made by hand needs no StorageClass object. */}}
    {{- range (lookup "v1" "PersistentVolume" "" "").items }}
      {{- if and (eq (dig "spec" "storageClassName" "" .) $wanted) (has (dig "status" "phase" "Pending" .) (list "Pending" "Available")) }}
        {{- $isProvided = true }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- if not $isProvided }}
    {{- $cause := empty $wanted | ternary "This cluster has no default StorageClass" (printf "This cluster has no StorageClass %s" $wanted) }}
    {{- $choice := empty $names | ternary "Create one" (printf "Set console.persistence.storageClassName to one of %s" (join ", " $names)) }}
    {{- fail (printf "%s, so the console would stay Pending. %s, or use PostgreSQL with console.database.secretName, or set console.persistence.enabled=false to keep history only as long as the Pod." $cause $choice) }}
  {{- end }}
{{- end }}
{{- end }}
