import { decodeProtectedHeader, errors, type JWTPayload, jwtVerify } from 'jose';
import { LRUCache } from 'lru-cache';
import { Refusal } from '../errors.js';
import { LIMITS } from '../limits.js';
import type { Settings } from '../settings.js';
import { type Caller, ROLES } from './caller.js';
import { issuerKeys } from './issuer-keys.js';
import { LOCAL_AUDIENCE, localSecret } from './local-tokens.js';
import { profileOf } from './profile.js';

export interface Authenticator {
  /** Refuses with UNAUTHENTICATED, or with UNAVAILABLE when the issuer's keys cannot be fetched. */
  authenticate(authorizationHeader: string | undefined): Promise<Caller>;
}

type Verifier = (token: string) => Promise<Caller>;

const PUBLIC_KEY_ALGORITHMS = ['RS', 'PS', 'ES']
  .flatMap((family) => [`${family}256`, `${family}384`, `${family}512`])
  .concat('EdDSA', 'Ed25519');
const REQUIRED_CLAIMS = ['exp', 'sub'];
const LATEST_DATE_MS = 8.64e15;

export async function createAuthenticator(settings: Settings): Promise<Authenticator> {
  const verify = await chooseVerifier(settings);
  // Entries last a minute at most, so that a withdrawn key does not live on in them.
  const verified = new LRUCache<string, Caller>({
    maxSize: 8 * 1024 * 1024,
    sizeCalculation: (_caller, header) => header.length,
    ttl: 60_000,
  });

  return {
    async authenticate(header = '') {
      const known = verified.get(header);
      if (known && known.expiresAt.getTime() > Date.now()) return known;
      const token = /^Bearer +(\S+) *$/i.exec(header)?.[1];
      if (!token) throw new Refusal('UNAUTHENTICATED', 'Send a token as "Bearer <token>".');
      try {
        const caller = await verify(token);
        verified.set(header, caller);
        return caller;
      } catch (error) {
        throw error instanceof Refusal ? error : new Refusal('UNAUTHENTICATED', reasonOf(error));
      }
    },
  };
}

async function chooseVerifier(settings: Settings): Promise<Verifier> {
  if (!settings.oidcIssuer) return secretVerifier(await localSecret(settings));
  const byIssuer = issuerVerifier(settings.oidcIssuer, settings);
  if (!settings.authSecret) return byIssuer;
  const bySecret = await secretVerifier(settings.authSecret);
  return (token) => (decodeProtectedHeader(token).alg === 'HS256' ? bySecret : byIssuer)(token);
}

async function secretVerifier(secret: string): Promise<Verifier> {
  const hmac = { name: 'HMAC', hash: 'SHA-256' };
  const key = await crypto.subtle.importKey('raw', Buffer.from(secret), hmac, false, ['verify']);
  const rules = {
    algorithms: ['HS256'],
    audience: LOCAL_AUDIENCE,
    requiredClaims: REQUIRED_CLAIMS,
  };
  return async (token) => callerOf((await jwtVerify(token, key, rules)).payload);
}

function issuerVerifier(issuer: string, settings: Settings): Verifier {
  const keys = issuerKeys(issuer);
  const rules = {
    algorithms: PUBLIC_KEY_ALGORITHMS,
    issuer,
    audience: settings.oidcAudience,
    requiredClaims: REQUIRED_CLAIMS,
  };
  return async (token) => {
    const { payload } = await jwtVerify(token, keys, rules);
    return callerOf(payload, settings.oidcRolesClaim, settings.oidcLocationsClaim);
  };
}

function callerOf(claims: JWTPayload, rolesPath = 'roles', locationsPath = 'locations'): Caller {
  const roles = listAt(claims, rolesPath);
  return {
    subject: storable(claims.sub, 'subject'),
    roles: ROLES.filter((role) => roles.includes(role)),
    locations: listAt(claims, locationsPath).map((location) => storable(location, 'location')),
    expiresAt: new Date(Math.min((claims.exp ?? 0) * 1000, LATEST_DATE_MS)),
    profile: profileOf(claims),
  };
}

/** Follows a dotted path. A name may hold dots itself, as a namespaced claim or a client id does. */
function listAt(claims: unknown, path: string): unknown[] {
  for (const [name, value] of Object.entries(Object(claims) as Record<string, unknown>)) {
    if (path === name) return [value ?? []].flat();
    const nested = path.startsWith(`${name}.`) ? listAt(value, path.slice(name.length + 1)) : [];
    if (nested.length > 0) return nested;
  }
  return [];
}

/** PostgreSQL refuses NUL, and would store two different lone surrogates as the same text. */
function storable(claim: unknown, name: string): string {
  const fits = typeof claim === 'string' && claim !== '' && claim.length <= LIMITS.claimLength;
  if (fits && !/[\p{Cc}\p{Cs}]/u.test(claim)) return claim;
  throw new Refusal(
    'UNAUTHENTICATED',
    `A token's ${name} must be text of 1 to ${LIMITS.claimLength} printable characters.`,
  );
}

function reasonOf(error: unknown): string {
  if (error instanceof errors.JWTExpired) return 'The token has expired.';
  if (error instanceof errors.JWTClaimValidationFailed) {
    return `The token's "${error.claim}" claim is missing or not accepted.`;
  }
  return 'The token is not valid.';
}
