import type { Authenticator } from '../auth/authenticator.js';
import { Refusal } from '../errors/errors.js';

/** Who is calling, and when their token expires. */
export interface Admitted {
  actor: string;
  expiresAt: number;
}

/** Stands for every caller when GATEWAY_AUTH is none. */
export const ANYONE: Admitted = { actor: 'gateway', expiresAt: Infinity };

/** The calls that the `integration` role may make, by their gRPC names and REST paths. */
const FOR_INTEGRATIONS = new Set([
  'topology',
  'activateJobs',
  'streamActivatedJobs',
  'completeJob',
  'failJob',
  'throwError',
  'updateJobRetries',
  'updateJobTimeout',
  'publishMessage',
  'broadcastSignal',
  '/v2/topology',
  '/v2/jobs/activation',
  '/v2/jobs/{key}',
  '/v2/jobs/{key}/completion',
  '/v2/jobs/{key}/failure',
  '/v2/jobs/{key}/error',
  '/v2/messages/publication',
  '/v2/messages/correlation',
  '/v2/signals/broadcast',
]);

export async function admit(
  authenticator: Authenticator,
  callName: string,
  authorization: string | undefined,
): Promise<Admitted> {
  const { subject, roles, expiresAt } = await authenticator.authenticate(asBearer(authorization));
  const allowed = FOR_INTEGRATIONS.has(callName) ? ['ministry', 'integration'] : ['ministry'];
  if (!roles.some((role) => allowed.includes(role))) {
    throw new Refusal('FORBIDDEN', `This call needs the role ${allowed.join(' or ')}.`);
  }
  return { actor: subject, expiresAt: expiresAt.getTime() };
}

/** The Desktop Modeler cannot send a bearer token, so a token may also be a Basic password. */
function asBearer(authorization = ''): string {
  const basic = /^Basic +(\S+) *$/i.exec(authorization)?.[1];
  if (basic === undefined) return authorization;
  const pair = Buffer.from(basic, 'base64').toString();
  return `Bearer ${pair.slice(pair.indexOf(':') + 1)}`;
}
