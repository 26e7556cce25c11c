{{- /* Values that would render, and then fail to run, are refused here with the reason. */}}
{{- if and .Values.existingSecret .Values.secrets }}
  {{- fail "Set existingSecret or secrets, not both." }}
{{- end }}
{{- if not .Values.existingSecret }}
  {{- if not (and .Values.secrets.DATABASE_URL .Values.secrets.DATA_KEY) }}
    {{- fail "Set existingSecret, or secrets.DATABASE_URL and secrets.DATA_KEY." }}
  {{- end }}
  {{- if not (or .Values.settings.OIDC_ISSUER .Values.secrets.OIDC_ISSUER .Values.secrets.AUTH_SECRET) }}
    {{- fail "Set settings.OIDC_ISSUER or secrets.AUTH_SECRET." }}
  {{- end }}
{{- end }}
{{- $roles := list }}
{{- $allSettings := list .Values.settings }}
{{- range .Values.groups }}
  {{- $roles = concat $roles .roles }}
  {{- $allSettings = append $allSettings (.settings | default dict) }}
{{- end }}
{{- /* A secret is known by its name, or is a URL with a password or a token in it. OpenTelemetry's CLIENT_KEY only names a file. */}}
{{- $secretName := "(SECRET|PASSWORD|TOKEN|_KEY|_HEADERS)$" }}
{{- $secretInUrl := "(?i)://([^/@]*:[^@]*@|.*[?&]([^=&]*(pass|password|secret|token)|(api[-_]?)?key|sig|code)=)" }}
{{- range $allSettings }}
  {{- range $name, $value := . }}
    {{- $isNamedSecret := and (regexMatch $secretName $name) (not (regexMatch "^OTEL_.*_CLIENT_KEY$" $name)) }}
    {{- if or $isNamedSecret (regexMatch $secretInUrl (toString $value)) }}
      {{- fail (printf "Put %s in a Secret. Settings can be read by anyone who can list pods." $name) }}
    {{- end }}
  {{- end }}
{{- end }}
{{- range list "api" "scheduler" "worker" }}
  {{- if not (has . $roles) }}
    {{- fail (printf "Some group must have the role %s." .) }}
  {{- end }}
{{- end }}
