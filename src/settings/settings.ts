import { homedir, hostname } from 'node:os';
import { join, resolve } from 'node:path';
import { Cron } from 'croner';
import { z } from 'zod';
import { UsageError } from '../errors/errors.js';
import { isLoopback } from './addresses.js';

const NODE_ROLES = ['api', 'scheduler', 'worker'] as const;
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const TRACE_PROTOCOLS = ['http/protobuf', 'http/json', 'grpc'] as const;
const SECOND = 1000;
const DAY = 86_400 * SECOND;

export type NodeRole = (typeof NODE_ROLES)[number];
export type TraceProtocol = (typeof TRACE_PROTOCOLS)[number];

export interface WebhookSettings {
  url: string;
  key: Buffer;
  timeoutMs: number;
}

export interface MailSettings {
  smtpUrl: string;
  from: string;
  publicUrl: string;
  quietMs: number;
  timeoutMs: number;
}

/** docs/settings.md describes each one. */
export interface Settings {
  host: string;
  port: number;
  databaseUrl?: string;
  dataDir: string;
  dataKey?: string;
  oldDataKey?: string;
  poolSize: number;
  roles: NodeRole[];
  jobTypes?: string[];
  nodeName: string;
  rateLimit: number;
  corsOrigins: string[];
  logLevel: (typeof LOG_LEVELS)[number];
  authSecret?: string;
  oidcIssuer?: string;
  oidcAudience: string;
  oidcRolesClaim: string;
  oidcLocationsClaim: string;
  oidcClientId: string;
  oidcScope: string;
  engine: 'embedded' | 'camunda';
  zeebeGrpcAddress?: string;
  zeebeRestAddress?: string;
  gatewayGrpcPort?: number;
  gatewayRestPort?: number;
  gatewayAuth: 'token' | 'none';
  executionSchedule: string;
  retrySchedule: string;
  retryAfterMs: number;
  wakeUps: boolean;
  /** Whether the example year takes offerings and applications. */
  hasExampleYear: boolean;
  leaseMs: number;
  backOffMs: number;
  unreadyMs: number;
  drainMs: number;
  retentionMs: number;
  webhook?: WebhookSettings;
  mail?: MailSettings;
  /** Undefined while tracing is off. */
  traceProtocol?: TraceProtocol;
  /** What was ignored, for the log. */
  warnings: string[];
}

type Variable<T> = z.ZodType<T, string>;

const text = z.string();
const port = wholeNumber(0, 65_535);
const cron = text.refine(isSchedule, 'must be a cron pattern, such as "*/5 * * * * *"');
const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http or https URL' });
const origin = text
  .regex(/^https?:\/\/[^/*?#]+\/?$/, 'must list origins, such as https://aid.example.org')
  .pipe(webAddress)
  .transform((address) => new URL(address).origin);
const postgresUrl = text.regex(/^postgres(ql)?:\/\//, 'must start with postgresql://');
const grpcAddress = text
  .regex(/^grpcs?:\/\/[^\s/]+\/?$/, 'must be grpc://host:port, or grpcs://host:port for TLS')
  .transform((address) => address.replace(/\/$/, ''));
const grpcEndpoint = text.regex(
  /^(https?:\/\/)?[^\s/]+\/?$/,
  'must be host:port, or an http or https URL with no path',
);
// The SDK adds the /v2 itself.
const restAddress = webAddress.transform((address) => address.replace(/(\/v2)?\/?$/, ''));
const secret = text.min(32, 'must have at least 32 characters');
const webhookUrl = webAddress.refine(
  (address) => !/^\w+:\/\/[^/]*@/.test(address),
  'must hold no user name or password',
);
const webhookKey = text
  .regex(/^whsec_[A-Za-z0-9+/]{32,}={0,2}$/, 'must be whsec_ and then 24 or more bytes in base64')
  .transform((given) => Buffer.from(given.slice('whsec_'.length), 'base64'));
const smtpUrl = z.url({
  protocol: /^smtps?$/,
  error: 'must be smtp://host:port, or smtps:// for TLS',
});
const sender = text.regex(
  /^([^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/,
  'must be an address, such as Student aid <aid@example.org>',
);
const scope = text
  .regex(/^[ !#-+\--[\]-~]+$/, 'must list scopes with spaces between, such as "openid profile"')
  .transform((given) => [...new Set(['openid', ...given.split(/ +/)])].join(' '));
const flag = z.stringbool({ error: 'must be true or false' });

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  function read<T>(name: string, variable: Variable<T>): T | undefined {
    // A secret is taken as it is, because whoever signs the tokens does the same.
    const value = name === 'AUTH_SECRET' ? env[name] : env[name]?.trim();
    if (!value) return undefined;
    const parsed = variable.safeParse(value);
    if (parsed.success) return parsed.data;
    throw new UsageError(`${name} ${parsed.error.issues[0]?.message}.`);
  }

  const settings: Settings = {
    host: read('HOST', text) ?? '127.0.0.1',
    port: read('PORT', port) ?? 4000,
    databaseUrl: read('DATABASE_URL', postgresUrl),
    dataDir: resolve(read('DATA_DIR', text) ?? defaultDataDir(env)),
    dataKey: read('DATA_KEY', secret),
    oldDataKey: read('OLD_DATA_KEY', secret),
    poolSize: read('DATABASE_POOL_SIZE', wholeNumber(2, 1000)) ?? 10,
    roles: read('ROLES', listOf(oneOf(NODE_ROLES))) ?? [...NODE_ROLES],
    jobTypes: read('JOB_TYPES', listOf(text)),
    nodeName: read('NODE_NAME', text) ?? hostname(),
    rateLimit: read('RATE_LIMIT', wholeNumber(0, 1_000_000)) ?? 500,
    corsOrigins: read('CORS_ORIGINS', listOf(origin)) ?? [],
    logLevel: read('LOG_LEVEL', oneOf(LOG_LEVELS)) ?? 'info',
    authSecret: read('AUTH_SECRET', secret),
    oidcIssuer: read('OIDC_ISSUER', webAddress),
    oidcAudience: read('OIDC_AUDIENCE', text) ?? 'assessment-queue',
    oidcRolesClaim: read('OIDC_ROLES_CLAIM', text) ?? 'roles',
    oidcLocationsClaim: read('OIDC_LOCATIONS_CLAIM', text) ?? 'locations',
    oidcClientId: read('OIDC_CLIENT_ID', text) ?? 'assessment-queue',
    oidcScope: read('OIDC_SCOPE', scope) ?? 'openid',
    engine: read('ENGINE', oneOf(['embedded', 'camunda'])) ?? 'embedded',
    gatewayGrpcPort: read('GATEWAY_GRPC_PORT', port),
    gatewayRestPort: read('GATEWAY_REST_PORT', port),
    gatewayAuth: read('GATEWAY_AUTH', oneOf(['token', 'none'])) ?? 'token',
    executionSchedule: read('EXECUTION_SCHEDULE', cron) ?? '*/5 * * * * *',
    retrySchedule: read('RETRY_SCHEDULE', cron) ?? '0 * * * * *',
    retryAfterMs: read('RETRY_AFTER_SECONDS', duration(SECOND, 0, 2_592_000)) ?? 600 * SECOND,
    wakeUps: read('WAKE_UPS', flag) ?? true,
    hasExampleYear: read('EXAMPLE_YEAR', flag) ?? read('DATABASE_URL', text) === undefined,
    leaseMs: read('LEASE_SECONDS', duration(SECOND, 0.1, 3600)) ?? 6 * SECOND,
    backOffMs: read('BACK_OFF_SECONDS', duration(SECOND, 0, 60)) ?? SECOND,
    // HAProxy's default checks take up to six seconds to give up on a node.
    unreadyMs: read('UNREADY_SECONDS', duration(SECOND, 0, 3600)) ?? 7 * SECOND,
    drainMs: read('DRAIN_SECONDS', duration(SECOND, 0, 3600)) ?? 20 * SECOND,
    retentionMs: read('ENGINE_RETENTION_DAYS', duration(DAY, 0, 36_500)) ?? 30 * DAY,
    warnings: [],
  };
  if (settings.engine === 'camunda') {
    settings.zeebeGrpcAddress = read('ZEEBE_GRPC_ADDRESS', grpcAddress);
    settings.zeebeRestAddress = read('ZEEBE_REST_ADDRESS', restAddress);
  }
  function readFor<T>(owner: string, name: string, variable: Variable<T>): T {
    const value = read(name, variable);
    if (value === undefined) throw new UsageError(`${owner} needs ${name} too.`);
    return value;
  }
  const timeoutMs = read('DELIVERY_TIMEOUT_SECONDS', duration(SECOND, 0.1, 600)) ?? 30 * SECOND;
  const url = read('WEBHOOK_URL', webhookUrl);
  if (url) {
    settings.webhook = {
      url,
      key: readFor('WEBHOOK_URL', 'WEBHOOK_SECRET', webhookKey),
      timeoutMs,
    };
  }
  const smtp = read('SMTP_URL', smtpUrl);
  if (smtp) {
    settings.mail = {
      smtpUrl: smtp,
      from: readFor('SMTP_URL', 'MAIL_FROM', sender),
      publicUrl: readFor('SMTP_URL', 'PUBLIC_URL', webAddress).replace(/\/$/, ''),
      quietMs: read('MAIL_QUIET_SECONDS', duration(SECOND, 0, 60)) ?? 5 * SECOND,
      timeoutMs,
    };
  }
  settings.traceProtocol = readTraceProtocol(read, settings.warnings);
  checkCombinations(settings);
  return settings;
}

/**
 * OpenTelemetry's SDK reads its variables itself. These are checked here because, if the endpoint is
 * missing or bad, the SDK sends to localhost, and a node must send nowhere that it was not told to.
 */
function readTraceProtocol(
  read: <T>(name: string, variable: Variable<T>) => T | undefined,
  warnings: string[],
): TraceProtocol | undefined {
  /** OpenTelemetry's specification has a choice read in any case, and an unknown one ignored with a warning. */
  function readChoices<const T extends string>(name: string, known: readonly T[]): T[] {
    const given = read(name, text)?.split(',') ?? [];
    return given.flatMap((value) => {
      const choice = known.find((each) => each === value.trim().toLowerCase());
      if (!choice) warnings.push(`${name}: "${value}" is ignored. Use one of ${known.join(', ')}.`);
      return choice ?? [];
    });
  }
  const readEndpoint = (variable: Variable<string>): string | undefined =>
    read('OTEL_EXPORTER_OTLP_TRACES_ENDPOINT', variable) ??
    read('OTEL_EXPORTER_OTLP_ENDPOINT', variable);
  if (readChoices('OTEL_SDK_DISABLED', ['true', 'false']).includes('true')) return undefined;
  const exporters = readChoices('OTEL_TRACES_EXPORTER', ['otlp', 'none']);
  if (exporters.includes('none') || !(exporters[0] ?? readEndpoint(text))) return undefined;
  const [protocol = 'http/protobuf'] = [
    ...readChoices('OTEL_EXPORTER_OTLP_TRACES_PROTOCOL', TRACE_PROTOCOLS),
    ...readChoices('OTEL_EXPORTER_OTLP_PROTOCOL', TRACE_PROTOCOLS),
  ];
  readEndpoint(protocol === 'grpc' ? grpcEndpoint : webAddress);
  return protocol;
}

function checkCombinations(settings: Settings): void {
  const exposed = !isLoopback(settings.host);
  if (exposed && !settings.authSecret && !settings.oidcIssuer) {
    throw new UsageError('HOST is not a loopback address, so set OIDC_ISSUER or AUTH_SECRET.');
  }
  if (exposed && settings.gatewayAuth === 'none') {
    throw new UsageError('GATEWAY_AUTH may be none only when HOST is a loopback address.');
  }
  if (hasGateway(settings) && settings.engine !== 'embedded') {
    throw new UsageError('GATEWAY_GRPC_PORT and GATEWAY_REST_PORT need ENGINE=embedded.');
  }
}

export function hasGateway({ gatewayGrpcPort, gatewayRestPort }: Settings): boolean {
  return (gatewayGrpcPort ?? gatewayRestPort) !== undefined;
}

function defaultDataDir(env: NodeJS.ProcessEnv): string {
  // PostgreSQL refuses to run as root, and its own user cannot enter root's home.
  if (process.getuid?.() === 0) return '/var/lib/assessment-queue';
  return join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'assessment-queue');
}

function wholeNumber(min: number, max: number): Variable<number> {
  const rule = `must be a whole number from ${min} to ${max}`;
  return text.regex(/^\d+$/, rule).transform(Number).pipe(z.int(rule).min(min).max(max));
}

function duration(unitMs: number, min: number, max: number): Variable<number> {
  return text
    .transform(Number)
    .pipe(z.number(`must be a number from ${min} to ${max}`).min(min).max(max))
    .transform((units) => Math.round(units * unitMs));
}

function oneOf<const T extends string>(values: readonly T[]): Variable<T> {
  return text.pipe(z.enum(values, `must be one of ${values.join(', ')}`));
}

function listOf<T>(item: Variable<T>): Variable<T[]> {
  return text
    .transform((list) => [...new Set(list.split(',').map((entry) => entry.trim()))].filter(Boolean))
    .pipe(z.array(item).min(1, 'must list at least one value'));
}

function isSchedule(pattern: string): boolean {
  try {
    return new Cron(pattern, { timezone: 'UTC' }).nextRun() !== null;
  } catch {
    return false;
  }
}
