import { createRemoteJWKSet, errors, type JWTVerifyGetKey } from 'jose';
import { z } from 'zod';
import { Refusal } from '../errors/errors.js';

const TIMEOUT_MS = 5000;
/** The least time between two requests to the issuer, however many unknown keys callers name. */
const COOLDOWN_MS = 1000;
const DISCOVERY_LASTS_MS = 600_000;

const webAddress = z.url({ protocol: /^https?$/ });
/** An issuer that serves only machines, as a Kubernetes cluster does, publishes keys alone. */
const DISCOVERY = z.object({
  jwks_uri: webAddress,
  authorization_endpoint: z.unknown().optional(),
  token_endpoint: webAddress.optional().catch(undefined),
});

type Discovery = z.output<typeof DISCOVERY> & { findKey: JWTVerifyGetKey };

/** What an OpenID provider publishes. It is read on first use, so that a node starts without it. */
export class Issuer {
  private known: Discovery | undefined;
  private latest: Promise<Discovery> | undefined;
  private askAgainAt = 0;

  constructor(readonly url: string) {}

  /** Only callers before the first success wait. Later ones get the cached document while it is refreshed. */
  async discover(): Promise<Discovery> {
    if (!this.latest || Date.now() >= this.askAgainAt) {
      this.askAgainAt = Infinity;
      this.latest = this.fetchDiscovery();
      this.latest.then(
        () => (this.askAgainAt = Date.now() + DISCOVERY_LASTS_MS),
        () => (this.askAgainAt = Date.now() + COOLDOWN_MS),
      );
    }
    return this.known ?? this.latest;
  }

  readonly findKey: JWTVerifyGetKey = async (header, token) => {
    const { findKey } = await this.discover();
    try {
      return await findKey(header, token);
    } catch (error) {
      const isTokenAtFault =
        error instanceof errors.JWKSNoMatchingKey ||
        error instanceof errors.JWKSMultipleMatchingKeys;
      throw isTokenAtFault ? error : unreachable(error);
    }
  };

  private async fetchDiscovery(): Promise<Discovery> {
    const address = `${this.url.replace(/\/$/, '')}/.well-known/openid-configuration`;
    try {
      const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
      if (!response.ok) throw new Error(`${address} answered ${response.status}`);
      const published = DISCOVERY.parse(await response.json());
      const findKey =
        this.known?.jwks_uri === published.jwks_uri
          ? this.known.findKey
          : createRemoteJWKSet(new URL(published.jwks_uri), {
              timeoutDuration: TIMEOUT_MS,
              cooldownDuration: COOLDOWN_MS,
            });
      return (this.known = { ...published, findKey });
    } catch (error) {
      throw unreachable(error);
    }
  }
}

function unreachable(cause: unknown): Refusal {
  return new Refusal('UNAVAILABLE', 'The identity provider cannot be reached. Try again.', {
    cause,
  });
}
