import { createRemoteJWKSet, errors, type JWTVerifyGetKey } from 'jose';
import { Refusal } from '../errors.js';

const TIMEOUT_MS = 5000;
/** The least time between two requests to the issuer, however many unknown keys callers name. */
const COOLDOWN_MS = 1000;

/** The issuer's signing keys, found on first use so that the service starts while it is down. */
export function issuerKeys(issuer: string): JWTVerifyGetKey {
  let keys: Promise<JWTVerifyGetKey> | undefined;
  let failure: { refusal: Refusal; until: number } | undefined;

  async function discoverOnce(): Promise<JWTVerifyGetKey> {
    if (failure && Date.now() < failure.until) throw failure.refusal;
    try {
      return await (keys ??= discover(issuer));
    } catch (error) {
      keys = undefined;
      failure = { refusal: unreachable(error), until: Date.now() + COOLDOWN_MS };
      throw failure.refusal;
    }
  }

  return async (header, token) => {
    const findKey = await discoverOnce();
    try {
      return await findKey(header, token);
    } catch (error) {
      const isTokenAtFault =
        error instanceof errors.JWKSNoMatchingKey ||
        error instanceof errors.JWKSMultipleMatchingKeys;
      throw isTokenAtFault ? error : unreachable(error);
    }
  };
}

async function discover(issuer: string): Promise<JWTVerifyGetKey> {
  const address = `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
  const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  const { jwks_uri: keysAddress } = (await response.json()) as { jwks_uri: string };
  return createRemoteJWKSet(new URL(keysAddress), {
    timeoutDuration: TIMEOUT_MS,
    cooldownDuration: COOLDOWN_MS,
  });
}

function unreachable(cause: unknown): Refusal {
  return new Refusal('UNAVAILABLE', 'The identity provider cannot be reached. Try again.', {
    cause,
  });
}
