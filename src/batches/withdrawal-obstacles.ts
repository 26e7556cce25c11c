import { standingObstacle } from '../applications/rules.js';
import type { LockedApplication } from '../assessments/statuses/lock-applications.js';
import type { Transaction } from '../database/transaction.js';
import { BatchKind } from '../entities/batch.js';
import { StandingKind } from '../entities/scholastic-standing.js';
import { DEFERRED_ITEMS } from '../jobs/batch-item-jobs.js';

const ALREADY_WITHDRAWN = 'The student is already withdrawn.';
const REVERSED =
  'The ministry reversed the withdrawal on this date. If the date is right after all, report it for this application alone.';

export interface Withdrawal {
  applicationId: number;
  endDate: string | null;
}

const keyOf = ({ applicationId, endDate }: Withdrawal): string => `${applicationId} ${endDate}`;

/**
 * Returns a function that says why one of these applications needs no withdrawal on a date, or
 * cannot have one. `pending` are the withdrawals that batches have yet to apply.
 */
export async function withdrawalCheck(
  tx: Transaction,
  applications: LockedApplication[],
  pending: Withdrawal[] = [],
): Promise<(application: LockedApplication, endDate: string | null) => string | undefined> {
  const rows = await tx.query<Withdrawal>(
    `select application_id, end_date from aq.scholastic_standings
     where application_id = any($1) and kind = $2 and reversed_on is not null`,
    [applications.map(({ id }) => id), StandingKind.WITHDREW],
  );
  const reversed = new Set(rows.map(keyOf));
  const coming = new Map(
    pending.filter((each) => !reversed.has(keyOf(each))).map((each) => [each.applicationId, each]),
  );
  return (application, endDate) => {
    const { id, standing } = application;
    if (reversed.has(keyOf({ applicationId: id, endDate }))) return REVERSED;
    const earlier = standing?.kind === StandingKind.WITHDREW ? standing : undefined;
    const other = earlier ?? coming.get(id);
    if (!other) return standingObstacle(application);
    if (other.endDate === endDate) return ALREADY_WITHDRAWN;
    const state = earlier ? 'is withdrawn' : 'is being withdrawn by an earlier file';
    return `The student ${state} with another date, ${other.endDate}, which stays. To correct it, ask the ministry to reverse that withdrawal.`;
  };
}

export function findPendingWithdrawals(tx: Transaction): Promise<Withdrawal[]> {
  return tx.query<Withdrawal>(
    `select item.application_id, item.detail as end_date from aq.batches, lateral (
       select application_id, detail from aq.batch_items
       where batch_id = batches.id and position > reached_count and skip_reason is null
       union all
       select application_id, detail from ${DEFERRED_ITEMS} as deferred, lateral (
         select application_id, detail from aq.batch_items
         where batch_id = deferred.batch_id and position = deferred.position limit 1
       ) as waiting
       where batch_id = batches.id
     ) as item
     where finished_on is null and kind = $1`,
    [BatchKind.WITHDRAWAL],
  );
}
