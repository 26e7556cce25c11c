image:
  # Required: where you pushed the image that the Dockerfile builds.
  repository: ''
  # By default, the chart's appVersion.
  tag: ''
  pullSecrets: []

# The name of a Secret of yours whose keys are settings. It needs DATABASE_URL and DATA_KEY.
existingSecret: ''
# Or give those settings here, and the chart keeps them in a Secret of its own.
secrets: {}

# Any other settings from docs/settings.md, for every node. OIDC_ISSUER or AUTH_SECRET is needed.
# A secret is refused here and in a group, as is a URL that holds a password or a token.
settings:
  UNREADY_SECONDS: 7
  DRAIN_SECONDS: 20

# Each group is a Deployment with a disruption budget. A group may have `settings` and `resources`
# of its own. Add groups, or set one to null to remove it.
groups:
  api:
    roles: [api]
    replicas: 2
  worker:
    roles: [scheduler, worker]
    replicas: 2

resources:
  requests: { cpu: 500m, memory: 512Mi }
  limits: { memory: 1Gi }

service:
  type: ClusterIP
  port: 80

# For every pod, the migration's too. Use a volume for the database's root certificate.
podAnnotations: {}
nodeSelector: {}
tolerations: []
volumes: []
volumeMounts: []
