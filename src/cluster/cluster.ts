import type { Cause } from '../auth/cause.js';
import type { Sql } from '../database/connection.js';
import type { Database } from '../database/database.js';
import { TOPICS } from '../database/topics.js';
import type { Transaction } from '../database/transaction.js';
import { Cluster } from '../entities/cluster.js';
import { NewsKind } from '../entities/news.js';
import { UsageError } from '../errors/errors.js';
import { announce } from '../feed/announce.js';
import { LIVE_NODE_COUNT } from '../jobs/read-nodes.js';
import { audit } from '../records/record.js';

export async function isPaused(sql: Sql): Promise<boolean> {
  const [cluster] = await sql.query<{ paused: boolean }>('select paused from aq.cluster');
  return cluster?.paused ?? false;
}

/** While paused, nothing is queued or started. Running workflows and cancellations go on. */
export function setPaused(tx: Transaction, paused: boolean, cause: Cause): void {
  audit(tx, paused ? 'pauseAssessments' : 'resumeAssessments', null, cause);
  tx.update(Cluster, {}, { paused });
  announce(tx, paused ? NewsKind.PAUSED : NewsKind.RESUMED);
  tx.wake(TOPICS.work);
}

/**
 * Stores which engine the cluster uses. One engine's instance keys mean nothing to the other, so a
 * change is refused while any assessment is running or another node is up.
 */
export function adoptEngine(database: Database, engine: string): Promise<void> {
  return database.transaction(async (tx) => {
    const [cluster] = await tx.query<{ engine: string | null }>(
      'select engine from aq.cluster for update',
    );
    const previous = cluster?.engine ?? engine;
    if (previous !== engine) {
      const [inUse] = await tx.query<{ running: number; nodes: number }>(
        `select (select count(*) from aq.student_assessments where student_assessment_status in
                  ('Queued', 'In progress', 'Cancellation requested', 'Cancellation queued')) as running,
                (${LIVE_NODE_COUNT}) as nodes`,
      );
      const refusal = `ENGINE cannot change from ${previous} to ${engine}`;
      if (inUse?.running) {
        const running =
          inUse.running === 1 ? '1 assessment is' : `${inUse.running} assessments are`;
        throw new UsageError(
          `${refusal}: ${running} running. With ENGINE=${previous}, ` +
            'pause, and let them finish or cancel them.',
        );
      }
      if (inUse?.nodes)
        throw new UsageError(`${refusal} while other nodes are up. Stop them first.`);
    }
    tx.update(Cluster, {}, { engine });
  });
}
