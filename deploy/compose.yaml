# PostgreSQL and two nodes, on ports 4000 and 4001 of this machine. See docs/deployment.md.
name: assessment-queue

x-node: &node
  build: ..
  environment:
    DATABASE_URL: postgresql://aid@postgres:5432/aid
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?put a password in deploy/.env}
    DATA_KEY: ${DATA_KEY:?put 32 or more random characters in deploy/.env}
    AUTH_SECRET: ${AUTH_SECRET:?put 32 or more random characters in deploy/.env}
    # Its rates are invented. Put EXAMPLE_YEAR=false in deploy/.env before real students come.
    EXAMPLE_YEAR: ${EXAMPLE_YEAR:-true}
  depends_on:
    postgres:
      condition: service_healthy
  restart: unless-stopped
  # Longer than UNREADY_SECONDS and DRAIN_SECONDS together.
  stop_grace_period: 40s
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

services:
  postgres:
    image: docker.io/library/postgres:17
    environment:
      POSTGRES_USER: aid
      POSTGRES_PASSWORD: *password
    volumes: ['data:/var/lib/postgresql/data']
    shm_size: 256mb
    restart: unless-stopped
    healthcheck:
      # By TCP, because the server that first sets up the data answers only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=aid]
      interval: 2s
      retries: 30

  node-1:
    <<: *node
    hostname: node-1
    ports: ['127.0.0.1:4000:4000']

  node-2:
    <<: *node
    hostname: node-2
    ports: ['127.0.0.1:4001:4000']

volumes:
  data:
