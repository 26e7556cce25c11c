import { join } from 'node:path';
import { SignJWT } from 'jose';
import { messageOf, UsageError } from '../errors/errors.js';
import { isLoopback } from '../settings/addresses.js';
import type { Settings } from '../settings/settings.js';
import type { Role } from './caller.js';
import { keptSecret } from './kept-secret.js';

export const LOCAL_AUDIENCE = 'assessment-queue';

interface TokenRequest {
  subject: string;
  roles: readonly Role[];
  locations?: readonly string[];
  expiresInSeconds?: number;
  name?: string;
  /** The token marks this address as verified. */
  email?: string;
}

export function mintToken(secret: string, request: TokenRequest): Promise<string> {
  const { subject, roles, locations = [], expiresInSeconds = 3600, name, email } = request;
  const address = email === undefined ? {} : { email, email_verified: true };
  return new SignJWT({ roles, locations, name, ...address })
    .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
    .setSubject(subject)
    .setAudience(LOCAL_AUDIENCE)
    .setIssuedAt()
    .setExpirationTime(Math.floor(Date.now() / 1000) + expiresInSeconds)
    .sign(Buffer.from(secret));
}

/** AUTH_SECRET, or else a random secret that is made on first use and kept in DATA_DIR. */
export async function localSecret(
  settings: Pick<Settings, 'authSecret' | 'oidcIssuer' | 'host' | 'dataDir'>,
): Promise<string> {
  if (settings.authSecret) return settings.authSecret;
  if (settings.oidcIssuer) {
    throw new UsageError('OIDC_ISSUER is set and AUTH_SECRET is not: get a token from the issuer.');
  }
  if (!isLoopback(settings.host)) {
    throw new UsageError('HOST is not a loopback address, so set OIDC_ISSUER or AUTH_SECRET.');
  }
  try {
    return await keptSecret(join(settings.dataDir, 'auth-secret'), 'delete it to get a new one');
  } catch (error) {
    throw new UsageError(`Cannot keep the token secret in DATA_DIR: ${messageOf(error)}.`);
  }
}
