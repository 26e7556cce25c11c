import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SignJWT } from 'jose';
import { isLoopback } from '../addresses.js';
import { messageOf, UsageError } from '../errors.js';
import type { Settings } from '../settings.js';
import type { Role } from './caller.js';

export const LOCAL_AUDIENCE = 'assessment-queue';

interface TokenRequest {
  subject: string;
  roles: readonly Role[];
  locations?: readonly string[];
  expiresInSeconds?: number;
}

export function mintToken(secret: string, request: TokenRequest): Promise<string> {
  const { subject, roles, locations = [], expiresInSeconds = 3600 } = request;
  return new SignJWT({ roles, locations })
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
  const file = join(settings.dataDir, 'auth-secret');
  try {
    await mkdir(settings.dataDir, { recursive: true });
    if (!existsSync(file)) await createSecret(file);
    const secret = (await readFile(file, 'utf8')).trim();
    if (secret.length < 32) throw new Error(`${file} is damaged; delete it to get a new one`);
    return secret;
  } catch (error) {
    throw new UsageError(`Cannot keep the token secret in DATA_DIR: ${messageOf(error)}.`);
  }
}

/** A link appears whole and never replaces a file, so processes that start together agree. */
async function createSecret(file: string): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  await writeFile(draft, randomBytes(32).toString('base64url'), { mode: 0o600, flush: true });
  try {
    await link(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    await rm(draft);
  }
}
