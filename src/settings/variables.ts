import {
  cron,
  duration,
  flag,
  grpcAddress,
  listOf,
  oneOf,
  origin,
  port,
  postgresUrl,
  restAddress,
  scope,
  secret,
  sender,
  smtpUrl,
  text,
  webAddress,
  webhookKey,
  webhookUrl,
  wholeNumber,
  type ValueType,
} from './value-types.js';

export const NODE_ROLES = ['api', 'scheduler', 'worker'] as const;
export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const SECOND = 1000;
const DAY = 86_400 * SECOND;

interface Variable {
  type: ValueType<unknown>;
  /** The text that stands in when the variable is not set. */
  byDefault?: string;
  /** Says in words what happens without the variable, where no text could stand in. */
  whenUnset?: string;
  meaning: string;
}

/** The environment variables. `npm run schema` writes the table in docs/settings.md from these. */
export const VARIABLES = {
  HOST: {
    type: text,
    byDefault: '127.0.0.1',
    meaning:
      'The address to listen on. Any address but loopback needs `OIDC_ISSUER` or `AUTH_SECRET`.',
  },
  PORT: {
    type: port,
    byDefault: '4000',
    meaning: 'The port to listen on. `0` takes a free one.',
  },
  ROLES: {
    type: listOf(oneOf(NODE_ROLES)),
    byDefault: 'api,scheduler,worker',
    meaning: 'What [this node does](deployment.md#roles-and-scaling).',
  },
  JOB_TYPES: {
    type: listOf(text),
    whenUnset: 'all',
    meaning: "The [job types](#job-types) that this node's workers take, with commas between.",
  },
  NODE_NAME: {
    type: text,
    whenUnset: 'the host name',
    meaning: 'How this node appears in the list of nodes and in histories.',
  },
  LOG_LEVEL: {
    type: oneOf(LOG_LEVELS),
    byDefault: 'info',
    meaning: '`trace`, `debug`, `info`, `warn`, `error`, `fatal` or `silent`.',
  },
  RATE_LIMIT: {
    type: wholeNumber(0, 1_000_000),
    byDefault: '500',
    meaning:
      'How many requests one subject may make in a second on one node, or `0` for no [limit](limits.md).',
  },
  CORS_ORIGINS: {
    type: listOf(origin),
    meaning: 'The origins whose pages may call `/graphql`, with commas between.',
  },
  EXAMPLE_YEAR: {
    type: flag,
    whenUnset: 'on without `DATABASE_URL`',
    meaning:
      'Whether the example year takes applications. Each `api` node stores its value as it starts, so give all of them the same.',
  },
  UNREADY_SECONDS: {
    type: duration(SECOND, 0, 3600),
    byDefault: '7',
    meaning:
      "How long a [stopping](deployment.md#stopping-a-node) `api` node still serves while it reports that it is not ready. HAProxy's default checks need 6 seconds.",
  },
  DRAIN_SECONDS: {
    type: duration(SECOND, 0, 3600),
    byDefault: '20',
    meaning: 'How long a stopping node waits for work that is under way.',
  },

  DATABASE_URL: {
    type: postgresUrl,
    whenUnset: 'a [private cluster](database.md#the-private-cluster)',
    meaning:
      'A [`postgresql://` URL](database.md#the-database-url). Its role must own the schema `aq`, or be allowed to create it.',
  },
  DATABASE_POOL_SIZE: {
    type: wholeNumber(2, 1000),
    byDefault: '10',
    meaning:
      "The size of this node's main pool. The node opens [more connections in all](database.md#connections).",
  },
  DATA_DIR: {
    type: text,
    whenUnset: '`~/.local/share/assessment-queue`',
    meaning:
      'The folder of the private cluster, its data key and the local secret. The default follows `XDG_DATA_HOME`, and for root it is `/var/lib/assessment-queue`.',
  },
  DATA_KEY: {
    type: secret,
    meaning:
      'The key that [encrypts SINs](personal-data.md#sins-and-their-key), of 32 characters or more. Required with `DATABASE_URL`.',
  },
  OLD_DATA_KEY: {
    type: secret,
    meaning: 'The previous key, while you [change it](personal-data.md#changing-the-key).',
  },

  AUTH_SECRET: {
    type: secret,
    meaning: 'The secret that signs HS256 [tokens](sign-in.md#tokens), of 32 characters or more.',
  },
  OIDC_ISSUER: {
    type: webAddress,
    meaning: "The identity provider's address, exactly as in its tokens' `iss`.",
  },
  OIDC_AUDIENCE: {
    type: text,
    byDefault: 'assessment-queue',
    meaning:
      "The `aud` that the issuer's tokens must have, and the `audience` that the pages ask for.",
  },
  OIDC_ROLES_CLAIM: {
    type: text,
    byDefault: 'roles',
    meaning: "The dotted path to the roles in the issuer's tokens.",
  },
  OIDC_LOCATIONS_CLAIM: {
    type: text,
    byDefault: 'locations',
    meaning: "The dotted path to a school's location codes.",
  },
  OIDC_CLIENT_ID: {
    type: text,
    byDefault: 'assessment-queue',
    meaning: 'The public client that the pages sign in with.',
  },
  OIDC_SCOPE: {
    type: scope,
    byDefault: 'openid',
    meaning:
      'The scopes that the pages ask for, with spaces between. `openid` is always one of them.',
  },

  ENGINE: {
    type: oneOf(['embedded', 'camunda']),
    byDefault: 'embedded',
    meaning: 'The workflow engine: `embedded` or [`camunda`](camunda.md).',
  },
  ZEEBE_GRPC_ADDRESS: {
    type: grpcAddress,
    whenUnset: '`grpc://localhost:26500`',
    meaning: "Camunda's gRPC address. Use `grpcs://` for TLS.",
  },
  ZEEBE_REST_ADDRESS: {
    type: restAddress,
    whenUnset: '`http://localhost:8080`',
    meaning: "Camunda's REST address.",
  },
  GATEWAY_GRPC_PORT: {
    type: port,
    whenUnset: 'off',
    meaning:
      "The gRPC port of the embedded engine's [Zeebe-compatible gateway](gateway.md), on nodes with the `api` role.",
  },
  GATEWAY_REST_PORT: {
    type: port,
    whenUnset: 'off',
    meaning: "The gateway's REST port.",
  },
  GATEWAY_AUTH: {
    type: oneOf(['token', 'none']),
    byDefault: 'token',
    meaning: 'Whether the gateway asks for a token. It may be `none` only when `HOST` is loopback.',
  },
  ENGINE_RETENTION_DAYS: {
    type: duration(DAY, 0, 36_500),
    byDefault: '30',
    meaning:
      'How long the embedded engine [keeps](operations.md#what-is-kept) an instance that has ended.',
  },

  EXECUTION_SCHEDULE: {
    type: cron,
    byDefault: '*/5 * * * * *',
    meaning: 'When the execution scheduler runs, as a cron pattern with seconds, in UTC.',
  },
  RETRY_SCHEDULE: {
    type: cron,
    byDefault: '0 * * * * *',
    meaning: 'When the retry scheduler runs.',
  },
  RETRY_AFTER_SECONDS: {
    type: duration(SECOND, 0, 2_592_000),
    byDefault: '600',
    meaning:
      'How long before a lost job is queued again, or a job with no worker becomes a problem.',
  },
  WAKE_UPS: {
    type: flag,
    byDefault: 'true',
    meaning:
      "Whether work starts as soon as it is committed. With `false` it waits for a scheduler's run or a poll.",
  },
  LEASE_SECONDS: {
    type: duration(SECOND, 0.1, 3600),
    byDefault: '6',
    meaning: 'How long a dead or frozen node keeps its jobs.',
  },
  BACK_OFF_SECONDS: {
    type: duration(SECOND, 0, 60),
    byDefault: '1',
    meaning:
      "A failed job's first wait. It doubles with each failure, up to a minute in the service's own queues.",
  },

  WEBHOOK_URL: {
    type: webhookUrl,
    whenUnset: 'off',
    meaning: 'Where [changes of awards](delivery.md#the-webhook) are posted.',
  },
  WEBHOOK_SECRET: {
    type: webhookKey,
    meaning: 'The `whsec_…` secret that signs them. `WEBHOOK_URL` needs it.',
  },
  SMTP_URL: {
    type: smtpUrl,
    whenUnset: 'off',
    meaning:
      'The server that sends [e-mail](delivery.md#e-mail). It needs `MAIL_FROM` and `PUBLIC_URL`.',
  },
  MAIL_FROM: {
    type: sender,
    meaning: 'The sender, such as `Student aid <aid@example.org>`.',
  },
  PUBLIC_URL: {
    type: webAddress,
    meaning: 'The address of the pages, to which e-mails link.',
  },
  MAIL_QUIET_SECONDS: {
    type: duration(SECOND, 0, 60),
    byDefault: '5',
    meaning: 'How long an e-mail waits for more news of the same application.',
  },
  DELIVERY_TIMEOUT_SECONDS: {
    type: duration(SECOND, 0.1, 600),
    byDefault: '30',
    meaning: "How long the webhook's receiver or the mail server may take to answer.",
  },
} satisfies Record<string, Variable>;

export type VariableName = keyof typeof VARIABLES;

/** A variable's value, which is never undefined if the variable has a default. */
export type ValueOf<Name extends VariableName> = (typeof VARIABLES)[Name] extends {
  type: ValueType<infer T>;
}
  ? (typeof VARIABLES)[Name] extends { byDefault: string }
    ? T
    : T | undefined
  : never;
