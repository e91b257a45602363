{{- $console := .Values.console }}
{{- if and $console.enabled $console.persistence.enabled (not $console.persistence.existingClaim) (not $console.database.secretName) }}
{{- include "taildeck.checkStorage" . }}
# Kept: it holds the audit log.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  {{- include "taildeck.metadata" (list . "console") | nindent 2 }}
  annotations:
    {{- include "taildeck.keep" . | nindent 4 }}
spec:
  accessModes: [ReadWriteOnce]
  {{- with $console.persistence.storageClassName }}
  storageClassName: {{ toJson . }}
  {{- end }}
  resources:
    requests:
      storage: {{ toJson $console.persistence.size }}
{{- end }}
