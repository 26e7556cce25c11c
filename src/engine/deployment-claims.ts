import { setTimeout as delay } from 'node:timers/promises';
import { RunAgain, type Database } from '../database/database.js';
import type { Transaction } from '../database/transaction.js';
import { lockDeployments } from './resources.js';

/** Longer than a deployment can take, so a deployment claim expires only if its node has died. */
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
    // Older deployment claims have expired. If the delete fails this one expires too, so the error
    // is ignored.
    await database
      .query('delete from aq.deployment_claims where id <= $1', [id])
      .catch(() => undefined);
  }
}
