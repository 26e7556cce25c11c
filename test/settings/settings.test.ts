import { expect, test } from '@jest/globals';
import { UsageError } from '../../src/errors/errors.js';
import { readSettings } from '../../src/settings/settings.js';

test('the defaults are local, closed and complete, and an empty variable is unset', () => {
  expect(readSettings({ PORT: '', DATABASE_URL: '', ROLES: ' ' })).toMatchObject({
    host: '127.0.0.1',
    port: 4000,
    databaseUrl: undefined,
    roles: ['api', 'scheduler', 'worker'],
    corsOrigins: [],
    gatewayAuth: 'token',
    wakeUps: true,
    leaseMs: 6000,
    retryAfterMs: 600_000,
  });
});

test('lists, fractions and zeros are read as people write them', () => {
  const env = {
    ROLES: 'api, worker,',
    LEASE_SECONDS: '0.5',
    PORT: '0',
    RATE_LIMIT: '0',
    WAKE_UPS: 'off',
  };
  expect(readSettings(env)).toMatchObject({
    roles: ['api', 'worker'],
    leaseMs: 500,
    port: 0,
    rateLimit: 0,
    wakeUps: false,
  });
});

test.each([
  [{ PORT: '70000' }, 'PORT must be a whole number from 0 to 65535.'],
  [{ PORT: 'http' }, 'PORT must be a whole number from 0 to 65535.'],
  [{ ROLES: 'api,cook' }, 'ROLES must be one of api, scheduler, worker.'],
  [{ ROLES: ',' }, 'ROLES must list at least one value.'],
  [{ LEASE_SECONDS: '0' }, 'LEASE_SECONDS must be a number from 0.1 to 3600.'],
  [{ DRAIN_SECONDS: '20s' }, 'DRAIN_SECONDS must be a number'],
  [{ WAKE_UPS: 'maybe' }, 'WAKE_UPS must be true or false.'],
  [{ RETRY_SCHEDULE: 'hourly' }, 'RETRY_SCHEDULE must be a cron pattern'],
  [{ EXECUTION_SCHEDULE: '0 0 30 2 *' }, 'EXECUTION_SCHEDULE must be a cron pattern'],
  [{ DATABASE_URL: 'mysql://me:hunter2@db' }, 'DATABASE_URL must start with postgresql://.'],
  [{ AUTH_SECRET: 'hunter2' }, 'AUTH_SECRET must have at least 32 characters.'],
  [{ OIDC_ISSUER: 'keycloak' }, 'OIDC_ISSUER must be an http or https URL.'],
  [{ CORS_ORIGINS: '*' }, 'CORS_ORIGINS must list origins'],
  [{ HOST: '0.0.0.0' }, 'set OIDC_ISSUER or AUTH_SECRET'],
  [{ HOST: '127.0.0.1.example.org' }, 'set OIDC_ISSUER or AUTH_SECRET'],
  [
    { HOST: '::', AUTH_SECRET: 's'.repeat(32), GATEWAY_AUTH: 'none' },
    'GATEWAY_AUTH may be none only',
  ],
  [{ ENGINE: 'camunda', GATEWAY_GRPC_PORT: '0' }, 'need ENGINE=embedded'],
  [
    { OTEL_EXPORTER_OTLP_ENDPOINT: 'collector:4318' },
    'OTEL_EXPORTER_OTLP_ENDPOINT must be an http or https URL.',
  ],
])('%j is refused by name', (env, message) => {
  expect(() => readSettings(env)).toThrow(UsageError);
  expect(() => readSettings(env)).toThrow(message);
});

const ENDPOINT = { OTEL_EXPORTER_OTLP_ENDPOINT: 'http://collector:4318' };

test.each([
  [{ OTEL_SERVICE_NAME: 'aid', OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc' }, undefined],
  [{ ...ENDPOINT, OTEL_SDK_DISABLED: 'true' }, undefined],
  [{ ...ENDPOINT, OTEL_TRACES_EXPORTER: 'none' }, undefined],
  [{ ...ENDPOINT, OTEL_TRACES_EXPORTER: 'None' }, undefined],
  [{ ...ENDPOINT, OTEL_SDK_DISABLED: 'TRUE' }, undefined],
  [{ OTEL_TRACES_EXPORTER: 'OTLP', OTEL_EXPORTER_OTLP_PROTOCOL: 'HTTP/JSON' }, 'http/json'],
  [ENDPOINT, 'http/protobuf'],
  [{ OTEL_TRACES_EXPORTER: 'otlp' }, 'http/protobuf'],
  [
    { OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: 'collector:4317', OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc' },
    'grpc',
  ],
])('traces are sent only when asked for: with %j, by %s', (env, protocol) => {
  expect(readSettings(env).traceProtocol).toBe(protocol);
});

test.each([
  [{ OTEL_TRACES_EXPORTER: 'console' }, 'OTEL_TRACES_EXPORTER: "console"', undefined],
  [{ OTEL_TRACES_EXPORTER: 'Jaeger, otlp' }, 'OTEL_TRACES_EXPORTER: "Jaeger"', 'http/protobuf'],
  [{ ...ENDPOINT, OTEL_SDK_DISABLED: 'yes' }, 'OTEL_SDK_DISABLED: "yes"', 'http/protobuf'],
  [{ ...ENDPOINT, OTEL_EXPORTER_OTLP_PROTOCOL: 'udp' }, 'PROTOCOL: "udp"', 'http/protobuf'],
])('an unknown choice for tracing is ignored with a warning: %j', (env, warning, protocol) => {
  const { warnings, traceProtocol } = readSettings(env);
  expect([warnings, traceProtocol]).toEqual([[expect.stringContaining(warning)], protocol]);
});
