{{/* Short enough to leave room for a group's name. */}}
{{- define "aq.name" -}}
{{ .Release.Name | trunc 47 | trimSuffix "-" }}
{{- end }}

{{- define "aq.labels" -}}
app.kubernetes.io/name: {{ .Chart.Name }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{/*
What the pods of nodes and of the migration have in common. It takes the chart as "root", and
"command", "settings", "resources" and "secret". It ends inside the container, so a caller can add to that.
*/}}
{{- define "aq.pod" -}}
{{- $values := .root.Values -}}
automountServiceAccountToken: false
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  seccompProfile: { type: RuntimeDefault }
{{- with $values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ . | quote }}
  {{- end }}
{{- end }}
nodeSelector: {{ toJson $values.nodeSelector }}
tolerations: {{ toJson $values.tolerations }}
volumes: {{ toJson $values.volumes }}
containers:
  - name: {{ .command }}
    image: "{{ required "Set image.repository to where you pushed the image." $values.image.repository }}:{{ $values.image.tag | default .root.Chart.AppVersion }}"
    args: [{{ .command }}]
    envFrom:
      - secretRef: { name: {{ $values.existingSecret | default .secret | quote }} }
    env:
      {{- range $name, $value := .settings }}
      - name: {{ $name }}
        {{- /* As JSON, because Helm would write a million as 1e+06. */}}
        value: {{ ternary $value (toJson $value) (kindIs "string" $value) | quote }}
      {{- end }}
    resources: {{ toJson .resources }}
    volumeMounts: {{ toJson $values.volumeMounts }}
    terminationMessagePolicy: FallbackToLogsOnError
    securityContext:
      allowPrivilegeEscalation: false
      readOnlyRootFilesystem: true
      capabilities: { drop: [ALL] }
{{- end }}

{{/* The port that the image listens on, unless the settings name another. */}}
{{- define "aq.port" -}}
{{ .PORT | default 4000 | int }}
{{- end }}

{{/*
The gateway ports that a group listens on, as YAML that gives each one's protocol by its number. It takes the
chart as "root", and the group as "own".
*/}}
{{- define "aq.gatewayPorts" -}}
{{- $settings := mergeOverwrite (deepCopy .root.Values.settings) (.own.settings | default dict) }}
{{- if has "api" .own.roles }}
{{- range $protocol, $port := dict "grpc" $settings.GATEWAY_GRPC_PORT "http" $settings.GATEWAY_REST_PORT }}
{{- if int $port }}
"{{ int $port }}": {{ $protocol }}
{{- end }}
{{- end }}
{{- end }}
{{- end }}
