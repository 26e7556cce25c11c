import { setTimeout as delay } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { UsageError } from '../errors/errors.js';
import { createLog } from '../logging/log.js';
import type { Service } from '../service/supervise.js';
import { isLoopback } from '../settings/addresses.js';
import { readSettings, type Settings } from '../settings/settings.js';
import { localToken } from './token.js';

/** npm passes on a Ctrl-C that the terminal has already sent, so one key press arrives twice. */
const SAME_KEY_PRESS_MS = 2000;
/** How long a stop waits for startup to finish, since startup may be stuck waiting for the database. */
const START_PATIENCE_MS = 10_000;

export async function serve(): Promise<void> {
  // On a large machine V8 would let the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  const settings = readSettings(process.env);
  const log = createLog(settings.logLevel);
  for (const warning of settings.warnings) log.warn(warning);
  let isStopping = false;
  const stopRequested = stopSignal().finally(() => (isStopping = true));
  // Node would print the error with all that it carries, which may be a student's answers.
  process.on('uncaughtException', (error) => {
    log.fatal({ err: error }, 'Stopping after an unexpected error');
    process.exit(1);
  });

  const { startService } = await import('../service/service.js');
  if (isStopping) return;
  const service = await Promise.race([
    startService(settings, log),
    stopRequested.then(() => delay(START_PATIENCE_MS)),
  ]);
  if (service && !isStopping) console.log(await welcome(settings, service));
  const cause = await Promise.race([stopRequested, service?.outdated]);
  log.info('Stopping');
  if (service && typeof cause === 'string' && mayBeBalanced(settings, cause)) {
    service.withdraw();
    await delay(settings.unreadyMs);
  }
  await service?.stop();
  if (cause instanceof UsageError) throw cause;
  // A handler that outlived the drain has lost its lease, and must not keep the process alive.
  process.exit(0);
}

/** Whether a load balancer may be sending requests here, and could send them to another node instead. */
function mayBeBalanced({ roles, host, databaseUrl }: Settings, signal: NodeJS.Signals): boolean {
  if (!roles.includes('api')) return false;
  if (!isLoopback(host)) return true;
  // The other signals come from a terminal, and a private cluster has only one node.
  return signal === 'SIGTERM' && databaseUrl !== undefined;
}

/** Resolves with the first signal. A later Ctrl-C ends the process at once, which loses nothing. */
function stopSignal(): Promise<NodeJS.Signals> {
  let firstAt: number | undefined;
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.on(signal, () => {
        firstAt ??= Date.now();
        if (signal === 'SIGINT' && Date.now() - firstAt > SAME_KEY_PRESS_MS) process.exit(130);
        resolve(signal);
      });
    }
  });
}

async function welcome(settings: Settings, { url, gateway }: Service): Promise<string> {
  const row = (label: string, value: string): string => `  ${label.padEnd(13)}${value}`;
  const servesApi = settings.roles.includes('api');
  const lines = [`assessment-queue is ready (${settings.roles.join(', ')}).`];
  if (servesApi) {
    lines.push(row('Console', `${url}/`));
    lines.push(row('GraphQL', `${url}/graphql`), row('GraphiQL', `${url}/graphiql`));
  }
  if (gateway.grpcAddress) lines.push(row('Zeebe gRPC', gateway.grpcAddress));
  if (gateway.restAddress) lines.push(row('Zeebe REST', gateway.restAddress));
  lines.push(row('Health', `${url}/health/ready`), row('Metrics', `${url}/metrics`));
  if (!settings.databaseUrl) lines.push(row('Data', settings.dataDir));
  // Links are printed only for the locally generated secret. A token for a shared secret must not
  // reach a log.
  if (servesApi && !settings.authSecret && !settings.oidcIssuer) {
    lines.push('Sign in as:');
    for (const role of ['student', 'institution', 'ministry', 'finance'] as const) {
      lines.push(row(role, `${url}/#token=${await localToken(settings, role)}`));
    }
  }
  return lines.join('\n');
}
