{{- if .Values.console.enabled }}
apiVersion: v1
kind: Service
metadata:
  {{- include "taildeck.metadata" (list . "console") | nindent 2 }}
spec:
  selector:
    {{- include "taildeck.selector" (list . "console") | nindent 4 }}
  ports:
    - name: http
      port: 80
      targetPort: http
{{- end }}
