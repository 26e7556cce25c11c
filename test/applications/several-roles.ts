import type { Role } from '../../src/auth/caller.js';
import { mintToken } from '../../src/auth/local-tokens.js';
import { afterTest } from '../support/after-test.js';
import { TestClient } from '../support/client.js';
import { OFFERING, SECRET } from '../support/system.js';

/** A caller whose one token has all of these roles. As a school, it acts for the usual location. */
export async function clientWithRoles(
  url: string,
  subject: string,
  roles: readonly Role[],
  name?: string,
) {
  const locations = roles.includes('institution') ? [OFFERING.locationCode] : [];
  const client = new TestClient(url, await mintToken(SECRET, { subject, roles, locations, name }));
  afterTest(() => client.close());
  return client;
}
