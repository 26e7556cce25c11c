import type { JWTPayload } from 'jose';
import type { Profile } from './caller.js';

const NAME_LENGTH = 200;
const ADDRESS_LENGTH = 254;
/** One plain address, with nothing that could make it a list or a header. */
const ADDRESS = /^[^\s\p{C}@<>,;:"()\\]+@[^\s\p{C}@<>,;:"()\\]+$/u;

/**
 * A student cannot correct these token claims here, so an odd one is tidied or dropped, and never refused.
 */
export function profileOf(claims: JWTPayload): Profile | undefined {
  const name = tidy(claims.name) || tidy(`${tidy(claims.given_name)} ${tidy(claims.family_name)}`);
  const email = verifiedAddress(claims);
  if (!name && email === undefined) return undefined;
  const now = Date.now() / 1000;
  return { name: name || undefined, email, issuedAt: Math.min(claims.iat ?? now, now) };
}

function tidy(claim: unknown): string {
  if (typeof claim !== 'string') return '';
  return claim
    .slice(0, NAME_LENGTH)
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
    .trim();
}

function verifiedAddress({ email, email_verified: verified }: JWTPayload): Profile['email'] {
  if (email === undefined) return undefined;
  // Some issuers send the flag as text.
  const isVerified = verified === true || verified === 'true';
  const isUsable =
    typeof email === 'string' && email.length <= ADDRESS_LENGTH && ADDRESS.test(email);
  return isVerified && isUsable ? email : null;
}
