{{- range $group, $own := .Values.groups }}
{{- $name := printf "%s-%s" (include "aq.name" $) $group }}
{{- $selector := include "aq.labels" $ | fromYaml | merge (dict "app.kubernetes.io/component" $group) }}
{{- $settings := mergeOverwrite (deepCopy $.Values.settings) ($own.settings | default dict) (dict "ROLES" (join "," $own.roles)) }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
  labels: {{ toJson $selector }}
spec:
  replicas: {{ $own.replicas }}
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: {{ toJson $selector }}
  template:
    metadata:
      labels:
        {{- toYaml $selector | nindent 8 }}
        assessment-queue/serves-api: {{ has "api" $own.roles | quote }}
      annotations:
        # Nodes read their settings once, so a changed secret must replace them.
        checksum/secrets: {{ toJson $.Values.secrets | sha256sum | quote }}
        {{- with $.Values.podAnnotations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    spec:
      terminationGracePeriodSeconds: {{ addf $settings.UNREADY_SECONDS $settings.DRAIN_SECONDS 10 | ceil | int }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{ toJson $selector }}
      {{- include "aq.pod" (dict "root" $ "command" "serve" "settings" $settings "resources" ($own.resources | default $.Values.resources) "secret" (include "aq.name" $)) | nindent 6 }}
          ports:
            - { name: http, containerPort: {{ include "aq.port" $settings }} }
            {{- range $port, $protocol := include "aq.gatewayPorts" (dict "root" $ "own" $own) | fromYaml }}
            - { name: {{ $protocol }}-{{ $port }}, containerPort: {{ $port }} }
            {{- end }}
          startupProbe:
            httpGet: { path: /health/live, port: http }
            periodSeconds: 1
            failureThreshold: 300
          # It does not depend on the database, because a node gets over an outage without a restart.
          livenessProbe:
            httpGet: { path: /health/live, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /health/ready, port: http }
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 2
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ $name }}
  labels: {{ toJson $selector }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{ toJson $selector }}
{{- end }}
