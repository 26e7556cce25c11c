import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import type pg from 'pg';
import { parseIntoClientConfig } from 'pg-connection-string';

/** A server that the URL names. */
export interface Host {
  name: string;
  /** The ways to connect to it, in the order to try them: `sslmode` may allow two. */
  ways: pg.ClientConfig[];
}

type Tls = ConnectionOptions | false;

const URL_PARTS = /^\w+:\/\/(?<login>[^/?#]*@)?(?<hosts>[^/?#]*)(?<path>[^?#]*)\??(?<query>[^#]*)/;
const HOST_AND_PORT = /^(?:\[(?<ipv6>.+)\]|(?<host>[^:]*))(?::(?<port>\d*))?$/;
const WRITABLE_TARGETS = ['any', 'read-write', 'primary'];

/** Reads a URL as libpq does. pg's own parser takes only one host, and gives `sslmode` other meanings. */
export function hostsOf(url: string, env: NodeJS.ProcessEnv = process.env): Host[] {
  const { login = '', hosts = '', path = '', query } = URL_PARTS.exec(url)?.groups ?? {};
  const listed = hosts.split(',').map((entry) => HOST_AND_PORT.exec(entry)?.groups);
  if (listed.includes(undefined) || (!login && url.includes('@') && hosts.includes(':'))) {
    throw new Error('it is not a URL; percent-encode any / ? or # in the password');
  }
  const parameters = new URLSearchParams(query);
  const take = (name: string): string | undefined => {
    const value = parameters.get(name);
    parameters.delete(name);
    return value || undefined;
  };
  const names =
    take('host')?.split(',') ??
    listed.map((entry) => entry?.ipv6 ?? decodeURIComponent(entry?.host ?? ''));
  const ports = take('port')?.split(',') ?? listed.map((entry) => entry?.port);
  if (ports.length !== 1 && ports.length !== names.length) {
    throw new Error(`it gives ${ports.length} ports for ${names.length} hosts`);
  }
  if (!WRITABLE_TARGETS.includes(take('target_session_attrs') ?? 'any')) {
    throw new Error(`target_session_attrs must be one of ${WRITABLE_TARGETS.join(', ')}`);
  }
  const tls = tlsOf(take, env);
  // Every connection names its node, so that the transactions of a frozen one can be ended.
  parameters.delete('application_name');
  const rest = parseIntoClientConfig(`postgresql://${login}host${path}?${parameters.toString()}`);

  return names.map((given, index) => {
    const host = given || env.PGHOST || 'localhost';
    const port = Number(ports[index % ports.length] || env.PGPORT || 5432);
    if (!(port > 0 && port < 65_536)) throw new Error(`the port of ${host} is not from 1 to 65535`);
    const ways = host.startsWith('/') ? [false] : tls;
    return { name: `${host}:${port}`, ways: ways.map((ssl) => ({ ...rest, host, port, ssl })) };
  });
}

function tlsOf(take: (name: string) => string | undefined, env: NodeJS.ProcessEnv): Tls[] {
  const [root, certificate, key] = ['sslrootcert', 'sslcert', 'sslkey'].map(take);
  const ssl = take('ssl');
  // A URL that asks for TLS without naming a mode gets the strictest.
  const implied = { true: 'verify-full', 1: 'verify-full', 0: 'disable', false: 'disable' }[ssl!];
  const strictest = (root ?? certificate) && 'verify-full';
  const mode = take('sslmode') ?? implied ?? ssl ?? (env.PGSSLMODE || strictest || 'prefer');
  if (mode === 'disable') return [false];

  const usual = join(homedir(), '.postgresql', 'root.crt');
  const rootFile = root ?? (env.PGSSLROOTCERT || (existsSync(usual) ? usual : undefined));
  if (rootFile === 'system' && mode !== 'verify-full') {
    throw new Error('sslrootcert=system needs sslmode=verify-full');
  }
  const read = (file?: string): string | undefined =>
    file ? readFileSync(file, 'utf8') : undefined;
  const files = {
    ca: rootFile === 'system' ? undefined : read(rootFile),
    cert: read(certificate ?? env.PGSSLCERT),
    key: read(key ?? env.PGSSLKEY),
  };
  // As in libpq, a root certificate is checked whenever there is one, but the host's name only in
  // verify-full. The exception is pg's own mode no-verify, which checks nothing.
  const anyName = {
    ...files,
    rejectUnauthorized: !!files.ca,
    checkServerIdentity: () => undefined,
  };
  switch (mode) {
    case 'allow':
      return [false, anyName];
    case 'prefer':
      return [anyName, false];
    case 'no-verify':
      return [{ ...files, rejectUnauthorized: false }];
    case 'require':
      return [anyName];
    case 'verify-ca':
      if (!files.ca) throw new Error('sslmode=verify-ca needs sslrootcert');
      return [anyName];
    case 'verify-full':
      return [{ ...files, rejectUnauthorized: true }];
    default:
      throw new Error('sslmode must be disable, allow, prefer, require, verify-ca or verify-full');
  }
}
