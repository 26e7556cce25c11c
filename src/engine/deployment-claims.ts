import { setTimeout as delay } from 'node:timers/promises';
import { RunAgain, type Database } from '../database/database.js';
import type { Transaction } from '../database/transaction.js';
import { lockDeployments } from './resources.js';

/** Longer than a deployment can take. It only runs out if the node that holds it has died. */
const CLAIM_SECONDS = 60;
const POLL_MS = 100;

/** Takes `lockDeployments` once no deployment is on its way to a remote engine. */
export async function awaitDeployments(tx: Transaction): Promise<void> {
  lockDeployments(tx);
  const claims = await tx.query('select from aq.deployment_claims where expires_on > now()');
  if (claims.length > 0) throw new RunAgain(() => delay(POLL_MS));
}

/**
 * Keeps other deployments and changes of policy waiting while `deploy` runs. A lock would not do,
 * since it ends with its transaction, and no transaction spans a call to another service.
 */
export async function withDeploymentClaim<T>(
  database: Database,
  deploy: () => Promise<T>,
): Promise<T> {
  const [{ id } = { id: 0 }] = await database.transaction(async (tx) => {
    await awaitDeployments(tx);
    return tx.query<{ id: number }>(
      `insert into aq.deployment_claims (expires_on)
       values (now() + $1 * interval '1 second') returning id`,
      [CLAIM_SECONDS],
    );
  });
  try {
    return await deploy();
  } finally {
    // Older claims have run out. If this fails, so will this one, and the deployment's outcome stands.
    await database
      .query('delete from aq.deployment_claims where id <= $1', [id])
      .catch(() => undefined);
  }
}
