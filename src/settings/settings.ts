import { homedir, hostname } from 'node:os';
import { join, resolve } from 'node:path';
import { UsageError } from '../errors/errors.js';
import { isLoopback } from './addresses.js';
import { grpcEndpoint, text, webAddress, type ValueType } from './value-types.js';
import {
  VARIABLES,
  type LOG_LEVELS,
  type NODE_ROLES,
  type ValueOf,
  type VariableName,
} from './variables.js';

const TRACE_PROTOCOLS = ['http/protobuf', 'http/json', 'grpc'] as const;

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

/** variables.ts says what each one means. */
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

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  function read<Name extends VariableName>(name: Name): ValueOf<Name> {
    const { type, byDefault }: { type: ValueType<unknown>; byDefault?: string } = VARIABLES[name];
    return parse(env, name, type, byDefault) as ValueOf<Name>;
  }
  function readFor<Name extends VariableName>(
    owner: VariableName,
    name: Name,
  ): NonNullable<ValueOf<Name>> {
    const value = read(name);
    if (!value) throw new UsageError(`${owner} needs ${name} too.`);
    return value;
  }

  const settings: Settings = {
    host: read('HOST'),
    port: read('PORT'),
    databaseUrl: read('DATABASE_URL'),
    dataDir: resolve(read('DATA_DIR') ?? defaultDataDir(env)),
    dataKey: read('DATA_KEY'),
    oldDataKey: read('OLD_DATA_KEY'),
    poolSize: read('DATABASE_POOL_SIZE'),
    roles: read('ROLES'),
    jobTypes: read('JOB_TYPES'),
    nodeName: read('NODE_NAME') ?? hostname(),
    rateLimit: read('RATE_LIMIT'),
    corsOrigins: read('CORS_ORIGINS') ?? [],
    logLevel: read('LOG_LEVEL'),
    authSecret: read('AUTH_SECRET'),
    oidcIssuer: read('OIDC_ISSUER'),
    oidcAudience: read('OIDC_AUDIENCE'),
    oidcRolesClaim: read('OIDC_ROLES_CLAIM'),
    oidcLocationsClaim: read('OIDC_LOCATIONS_CLAIM'),
    oidcClientId: read('OIDC_CLIENT_ID'),
    oidcScope: read('OIDC_SCOPE'),
    engine: read('ENGINE'),
    gatewayGrpcPort: read('GATEWAY_GRPC_PORT'),
    gatewayRestPort: read('GATEWAY_REST_PORT'),
    gatewayAuth: read('GATEWAY_AUTH'),
    executionSchedule: read('EXECUTION_SCHEDULE'),
    retrySchedule: read('RETRY_SCHEDULE'),
    retryAfterMs: read('RETRY_AFTER_SECONDS'),
    wakeUps: read('WAKE_UPS'),
    hasExampleYear: read('EXAMPLE_YEAR') ?? read('DATABASE_URL') === undefined,
    leaseMs: read('LEASE_SECONDS'),
    backOffMs: read('BACK_OFF_SECONDS'),
    unreadyMs: read('UNREADY_SECONDS'),
    drainMs: read('DRAIN_SECONDS'),
    retentionMs: read('ENGINE_RETENTION_DAYS'),
    warnings: [],
  };
  if (settings.engine === 'camunda') {
    settings.zeebeGrpcAddress = read('ZEEBE_GRPC_ADDRESS');
    settings.zeebeRestAddress = read('ZEEBE_REST_ADDRESS');
  }
  const timeoutMs = read('DELIVERY_TIMEOUT_SECONDS');
  const url = read('WEBHOOK_URL');
  if (url) {
    settings.webhook = {
      url,
      key: readFor('WEBHOOK_URL', 'WEBHOOK_SECRET'),
      timeoutMs,
    };
  }
  const smtp = read('SMTP_URL');
  if (smtp) {
    settings.mail = {
      smtpUrl: smtp,
      from: readFor('SMTP_URL', 'MAIL_FROM'),
      publicUrl: readFor('SMTP_URL', 'PUBLIC_URL').replace(/\/$/, ''),
      quietMs: read('MAIL_QUIET_SECONDS'),
      timeoutMs,
    };
  }
  settings.traceProtocol = readTraceProtocol(env, settings.warnings);
  checkCombinations(settings);
  return settings;
}

function parse<T>(
  env: NodeJS.ProcessEnv,
  name: string,
  type: ValueType<T>,
  byDefault?: string,
): T | undefined {
  // A secret is taken as it is, because whoever signs the tokens does the same.
  const given = (name === 'AUTH_SECRET' ? env[name] : env[name]?.trim()) || byDefault;
  if (given === undefined) return undefined;
  const parsed = type.safeParse(given);
  if (parsed.success) return parsed.data;
  throw new UsageError(`${name} ${parsed.error.issues[0]?.message}.`);
}

/**
 * OpenTelemetry's SDK reads its variables itself. These are checked here because, if the endpoint is
 * missing or bad, the SDK sends to localhost, and a node must send nowhere that it was not told to.
 */
function readTraceProtocol(env: NodeJS.ProcessEnv, warnings: string[]): TraceProtocol | undefined {
  /** OpenTelemetry's specification has a choice read in any case, and an unknown one ignored with a warning. */
  function readChoices<const T extends string>(name: string, known: readonly T[]): T[] {
    const given = parse(env, name, text)?.split(',') ?? [];
    return given.flatMap((value) => {
      const choice = known.find((each) => each === value.trim().toLowerCase());
      if (!choice) warnings.push(`${name}: "${value}" is ignored. Use one of ${known.join(', ')}.`);
      return choice ?? [];
    });
  }
  const readEndpoint = (type: ValueType<string>): string | undefined =>
    parse(env, 'OTEL_EXPORTER_OTLP_TRACES_ENDPOINT', type) ??
    parse(env, 'OTEL_EXPORTER_OTLP_ENDPOINT', type);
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
