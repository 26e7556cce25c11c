import type { JWTVerifyResult } from 'jose';
import { Refusal } from '../errors/errors.js';

/** Token claims that mark an access token. Entra ID gives a program no `scp`, only `azpacr` or `appidacr`. */
const ACCESS_TOKEN_CLAIMS = ['scope', 'scp', 'azpacr', 'appidacr'];

/**
 * Refuses an ID token, which only tells a page who signed in, and which can leak through a URL such
 * as that of a sign-out. It has the same issuer and key as an access token, and no single token
 * claim tells the two apart for every provider.
 *
 * `consoleClientId` is the audience of the console's ID tokens, if the issuer makes any.
 */
export function refuseIdToken(
  { protectedHeader, payload }: JWTVerifyResult,
  consoleClientId: string | undefined,
): void {
  // RFC 9068 gives access tokens a type of their own.
  if (/^(application\/)?at\+jwt$/i.test(protectedHeader.typ ?? '')) return;
  const has = (claim: string): boolean => claim in payload;
  // Keycloak writes the kind in `typ`, and Amazon Cognito in `token_use`.
  const kind = payload.typ ?? payload.token_use;
  const isMarkedAccess = kind === 'Bearer' || ACCESS_TOKEN_CLAIMS.some(has);
  // Older Keycloaks copy the nonce into access tokens too.
  const hasIdClaim = has('at_hash') || has('c_hash') || (has('nonce') && !isMarkedAccess);
  if (kind === 'ID' || kind === 'id' || hasIdClaim) {
    throw new Refusal('UNAUTHENTICATED', 'This is an ID token. Send the access token.');
  }
  if (!isMarkedAccess && consoleClientId && [payload.aud].flat().includes(consoleClientId)) {
    throw new Refusal(
      'UNAUTHENTICATED',
      'This may be an ID token: it is addressed to OIDC_CLIENT_ID and has no "scope". Send an access token.',
    );
  }
}
