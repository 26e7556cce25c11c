import { Cron } from 'croner';
import { z } from 'zod';

/** Checks the text of an environment variable, and turns it into a value. */
export type ValueType<T> = z.ZodType<T, string>;

export const text = z.string();
export const port = wholeNumber(0, 65_535);
export const cron = text.refine(isSchedule, 'must be a cron pattern, such as "*/5 * * * * *"');
export const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http or https URL' });
export const origin = text
  .regex(/^https?:\/\/[^/*?#]+\/?$/, 'must list origins, such as https://aid.example.org')
  .pipe(webAddress)
  .transform((address) => new URL(address).origin);
export const postgresUrl = text.regex(/^postgres(ql)?:\/\//, 'must start with postgresql://');
export const grpcAddress = text
  .regex(/^grpcs?:\/\/[^\s/]+\/?$/, 'must be grpc://host:port, or grpcs://host:port for TLS')
  .transform((address) => address.replace(/\/$/, ''));
export const grpcEndpoint = text.regex(
  /^(https?:\/\/)?[^\s/]+\/?$/,
  'must be host:port, or an http or https URL with no path',
);
// The SDK adds the /v2 itself.
export const restAddress = webAddress.transform((address) => address.replace(/(\/v2)?\/?$/, ''));
export const secret = text.min(32, 'must have at least 32 characters');
export const webhookUrl = webAddress.refine(
  (address) => !/^\w+:\/\/[^/]*@/.test(address),
  'must contain no user name or password',
);
export const webhookKey = text
  .regex(/^whsec_[A-Za-z0-9+/]{32,}={0,2}$/, 'must be whsec_ and then 24 or more bytes in base64')
  .transform((given) => Buffer.from(given.slice('whsec_'.length), 'base64'));
export const smtpUrl = z.url({
  protocol: /^smtps?$/,
  error: 'must be smtp://host:port, or smtps:// for TLS',
});
export const sender = text.regex(
  /^([^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/,
  'must be an address, such as Student aid <aid@example.org>',
);
export const scope = text
  .regex(/^[ !#-+\--[\]-~]+$/, 'must list scopes with spaces between, such as "openid profile"')
  .transform((given) => [...new Set(['openid', ...given.split(/ +/)])].join(' '));
export const flag = z.stringbool({ error: 'must be true or false' });

export function wholeNumber(min: number, max: number): ValueType<number> {
  const rule = `must be a whole number from ${min} to ${max}`;
  return text
    .regex(/^\d+$/, rule)
    .transform(Number)
    .pipe(z.int(rule).min(min).max(max))
    .describe(rangeOf(min, max));
}

export function duration(unitMs: number, min: number, max: number): ValueType<number> {
  return text
    .transform(Number)
    .pipe(z.number(`must be a number from ${min} to ${max}`).min(min).max(max))
    .transform((units) => Math.round(units * unitMs))
    .describe(rangeOf(min, max));
}

function rangeOf(min: number, max: number): string {
  return `${min} to ${max}`;
}

export function oneOf<const T extends string>(values: readonly T[]): ValueType<T> {
  return text.pipe(z.enum(values, `must be one of ${values.join(', ')}`));
}

export function listOf<T>(item: ValueType<T>): ValueType<T[]> {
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
