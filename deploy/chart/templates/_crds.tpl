{{/*
The plurals of the CRDs that an earlier version's takeover left with Tailscale's install. Helm would refuse to upgrade
a release that claims them, and they serve as they are.
*/}}
{{- define "taildeck.foreignCRDs" -}}
{{- $owners := dict }}
{{- $later := list "peerrelays" "proxygrouppolicies" "recorders" }}
{{- range $plural := append $later "proxygroups" }}
  {{- with lookup "apiextensions.k8s.io/v1" "CustomResourceDefinition" "" (printf "%s.tailscale.com" $plural) }}
    {{- $_ := set $owners $plural (dig "metadata" "annotations" "meta.helm.sh/release-name" "" .) }}
  {{- end }}
{{- end }}
{{- $foreign := list }}
{{- if and .Release.IsUpgrade (eq (get $owners "proxygroups") .Release.Name) }}
  {{- range $later }}
    {{- if and (hasKey $owners .) (ne (get $owners .) $.Release.Name) }}
      {{- $foreign = append $foreign . }}
    {{- end }}
  {{- end }}
{{- end }}
{{- toJson $foreign }}
{{- end }}
