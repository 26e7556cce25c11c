import { Fate } from '../applications/offering-changes.js';
import { reassessmentObstacle } from '../applications/rules.js';
import { recordStandings, studyPeriodCheck } from '../applications/standings.js';
import { createAssessments } from '../assessments/create-assessments.js';
import {
  type LockedApplication,
  lockApplications,
} from '../assessments/statuses/lock-applications.js';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import { type Batch, type BatchItem, BatchKind } from '../entities/batch.js';
import { StandingKind } from '../entities/scholastic-standing.js';
import { UNKNOWN_NUMBER } from './reassess-applications.js';
import { NEWEST_ASSESSMENT } from './store-batch.js';
import { withdrawalObstacle } from './upload-withdrawals.js';

const CHUNK = 250;
const NEXT_BATCH = 'from aq.batches where finished_on is null order by worked_on limit 1';

type Item = Pick<BatchItem, 'position' | 'applicationId' | 'detail' | 'skipReason'>;

interface Task {
  item: Item;
  application: LockedApplication;
}

/**
 * Applies the next chunk of the batch that has waited longest, so that a large one starves no
 * other. The caller holds the lock on batches. Returns how many items were settled.
 */
export async function applyNextChunk(tx: Transaction): Promise<number> {
  const [batch] = await tx.query<Batch & { items: Item[] }>(
    `select *, (
       select json_agg(item) from (
         select position, application_id as "applicationId", detail, skip_reason as "skipReason"
         from aq.batch_items
         where batch_id = id and position > done_count and position <= done_count + ${CHUNK}
       ) as item
     ) as items
     from (select * ${NEXT_BATCH}) as next`,
  );
  if (!batch) return 0;
  const { items } = batch;
  const open = items.filter((item) => item.skipReason === null);
  const ids = open.map((item) => item.applicationId ?? 0);
  const applications = new Map((await lockApplications(tx, ids)).map((row) => [row.id, row]));
  const tasks = open.flatMap((item) => {
    const application = applications.get(item.applicationId ?? 0);
    if (!application) item.skipReason = UNKNOWN_NUMBER;
    return application ? [{ item, application }] : [];
  });
  await apply(tx, batch, tasks);
  const refused = open.filter((item) => item.skipReason !== null);
  if (refused.length > 0) recordSkips(tx, batch, refused);
  tx.send(
    `update aq.batches
     set done_count = done_count + $2, skipped_count = skipped_count + $3, worked_on = now(),
         assessments_up_to = ${NEWEST_ASSESSMENT},
         finished_on = case when done_count + $2 = item_count then now() end
     where id = $1`,
    [batch.id, items.length, items.filter((item) => item.skipReason !== null).length],
  );
  return items.length;
}

/** Sends the batch whose turn it is to the back, so that a chunk which must wait holds up no other. */
export async function passTurn(sql: Sql): Promise<void> {
  await sql.query(
    `update aq.batches set worked_on = now() where id = (select id ${NEXT_BATCH} for update skip locked)`,
  );
}

async function apply(tx: Transaction, batch: Batch, tasks: Task[]): Promise<void> {
  const cause = { actor: batch.createdBy, reason: batch.note, batchId: batch.id };
  const applicationsOf = (some: Task[]): LockedApplication[] =>
    some.map((task) => task.application);
  switch (batch.kind) {
    case BatchKind.REASSESSMENT: {
      const eligible = skipWhere(tasks, ({ application }) => reassessmentObstacle(application));
      return createAssessments(tx, applicationsOf(eligible), 'ministryOrder', cause);
    }
    case BatchKind.OFFERING_CHANGE: {
      // The approval itself cancelled the others, and a Completed application stays so.
      const reassessed = tasks.filter(({ item }) => item.detail === String(Fate.REASSESS));
      return createAssessments(tx, applicationsOf(reassessed), 'offeringChange', cause);
    }
    case BatchKind.WITHDRAWAL: {
      const misfitOf = await studyPeriodCheck(tx, applicationsOf(tasks));
      const reports = skipWhere(
        tasks,
        ({ application, item }) =>
          withdrawalObstacle(application) ?? misfitOf({ application, endDate: item.detail }),
      ).map(({ application, item }) => ({ application, endDate: item.detail }));
      await recordStandings(tx, StandingKind.WITHDREW, reports, cause);
    }
  }
}

/** Gives each task with an obstacle that as its reason, and returns the others. */
function skipWhere(tasks: Task[], obstacleOf: (task: Task) => string | undefined): Task[] {
  for (const task of tasks) task.item.skipReason = obstacleOf(task) ?? null;
  return tasks.filter(({ item }) => item.skipReason === null);
}

function recordSkips(tx: Transaction, batch: Batch, items: Item[]): void {
  for (const { position, skipReason } of items) {
    tx.send('update aq.batch_items set skip_reason = $3 where batch_id = $1 and position = $2', [
      batch.id,
      position,
      skipReason,
    ]);
  }
}
