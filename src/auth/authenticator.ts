import { decodeProtectedHeader, errors, jwtVerify, type JWTPayload } from 'jose';
import { LRUCache } from 'lru-cache';
import { Refusal } from '../errors/errors.js';
import { LIMITS } from '../input/limits.js';
import type { Settings } from '../settings/settings.js';
import { ROLES, type Caller } from './caller.js';
import { refuseIdToken } from './id-tokens.js';
import { Issuer } from './issuer.js';
import { LOCAL_AUDIENCE, localSecret } from './local-tokens.js';
import { profileOf } from './profile.js';

export interface Authenticator {
  /** Refuses with UNAUTHENTICATED, or with UNAVAILABLE when the issuer's keys cannot be fetched. */
  authenticate(authorizationHeader: string | undefined): Promise<Caller>;
  issuer?: Issuer | undefined;
}

type Verifier = (token: string) => Promise<Caller>;

const PUBLIC_KEY_ALGORITHMS = ['RS', 'PS', 'ES']
  .flatMap((family) => [`${family}256`, `${family}384`, `${family}512`])
  .concat('EdDSA', 'Ed25519');
/** The signer's clock may be this far ahead of ours, so that a fresh token's `nbf` is yet to come. */
const CLOCK_SKEW_SECONDS = 60;
const SHARED_RULES = { requiredClaims: ['exp', 'sub'], clockTolerance: CLOCK_SKEW_SECONDS };
const EXPIRED = 'The token has expired.';
const LATEST_DATE_MS = 8.64e15;

export async function createAuthenticator(settings: Settings): Promise<Authenticator> {
  const issuer = settings.oidcIssuer ? new Issuer(settings.oidcIssuer) : undefined;
  const verify = await chooseVerifier(settings, issuer);
  // A verified token is cached for a minute at most, so that the cache cannot outlive a revoked key for long.
  const verified = new LRUCache<string, Caller>({
    maxSize: 8 * 1024 * 1024,
    sizeCalculation: (_caller, header) => header.length,
    ttl: 60_000,
  });

  return {
    issuer,
    async authenticate(header = '') {
      const known = verified.get(header);
      if (known && !hasExpired(known)) return known;
      const token = /^Bearer +(\S+) *$/i.exec(header)?.[1];
      if (!token) throw new Refusal('UNAUTHENTICATED', 'Send a token as "Bearer <token>".');
      if (issuer && token.split('.').length !== 3) {
        // Many providers hand out a random or encrypted token until they are told otherwise.
        throw new Refusal('UNAUTHENTICATED', 'The token is not valid: it must be a signed JWT.');
      }
      try {
        const caller = await verify(token);
        // The allowance for skew is not meant to lengthen a token's life.
        if (hasExpired(caller)) throw new Refusal('UNAUTHENTICATED', EXPIRED);
        verified.set(header, caller);
        return caller;
      } catch (error) {
        throw error instanceof Refusal ? error : new Refusal('UNAUTHENTICATED', reasonOf(error));
      }
    },
  };
}

function hasExpired({ expiresAt }: Caller): boolean {
  return expiresAt.getTime() <= Date.now();
}

async function chooseVerifier(settings: Settings, issuer?: Issuer): Promise<Verifier> {
  if (!issuer) return secretVerifier(await localSecret(settings));
  const byIssuer = issuerVerifier(issuer, settings);
  if (!settings.authSecret) return byIssuer;
  const bySecret = await secretVerifier(settings.authSecret);
  return (token) => (decodeProtectedHeader(token).alg === 'HS256' ? bySecret : byIssuer)(token);
}

async function secretVerifier(secret: string): Promise<Verifier> {
  const hmac = { name: 'HMAC', hash: 'SHA-256' };
  const key = await crypto.subtle.importKey('raw', Buffer.from(secret), hmac, false, ['verify']);
  const rules = { ...SHARED_RULES, algorithms: ['HS256'], audience: LOCAL_AUDIENCE };
  return async (token) => callerOf((await jwtVerify(token, key, rules)).payload);
}

function issuerVerifier(issuer: Issuer, settings: Settings): Verifier {
  const rules = {
    ...SHARED_RULES,
    algorithms: PUBLIC_KEY_ALGORITHMS,
    issuer: issuer.url,
    audience: settings.oidcAudience,
  };
  return async (token) => {
    const verified = await jwtVerify(token, issuer.findKey, rules);
    const signsPeopleIn = Boolean((await issuer.discover()).authorization_endpoint);
    refuseIdToken(verified, signsPeopleIn ? settings.oidcClientId : undefined);
    return callerOf(verified.payload, settings.oidcRolesClaim, settings.oidcLocationsClaim);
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

/**
 * Reads the token claim at a dotted path. A name in the path may itself contain dots, as a client id does.
 */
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
  if (error instanceof errors.JWTExpired) return EXPIRED;
  if (error instanceof errors.JWTClaimValidationFailed) {
    return `The token's "${error.claim}" claim is missing or not accepted.`;
  }
  return 'The token is not valid.';
}
