apiVersion: v1
kind: Service
metadata:
  name: {{ include "aq.name" . }}
  labels:
    {{- include "aq.labels" . | nindent 4 }}
spec:
  type: {{ .Values.service.type }}
  selector:
    {{- include "aq.labels" . | nindent 4 }}
    assessment-queue/serves-api: 'true'
  ports:
    - { name: http, port: {{ .Values.service.port }}, targetPort: http }
    {{- $gatewayPorts := dict }}
    {{- range .Values.groups }}
      {{- $gatewayPorts = merge $gatewayPorts (include "aq.gatewayPorts" (dict "root" $ "own" .) | fromYaml) }}
    {{- end }}
    {{- /* A target that is a name leads only to the pods that have such a port. */}}
    {{- $seen := list }}
    {{- range $port, $protocol := $gatewayPorts }}
    - name: {{ $protocol }}-zeebe{{ if has $protocol $seen }}-{{ $port }}{{ end }}
      port: {{ $port }}
      targetPort: {{ $protocol }}-{{ $port }}
      {{- $seen = append $seen $protocol }}
    {{- end }}
