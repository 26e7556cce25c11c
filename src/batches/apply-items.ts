import { Fate } from '../applications/offering-changes.js';
import { reassessmentObstacle } from '../applications/rules.js';
import { recordStandings, studyPeriodCheck } from '../applications/standings.js';
import { createAssessmentsWithCommit } from '../assessments/create-assessments.js';
import {
  lockApplications,
  type LockedApplication,
} from '../assessments/statuses/lock-applications.js';
import type { Transaction } from '../database/transaction.js';
import { type Batch, type BatchItem, BatchKind } from '../entities/batch.js';
import { StandingKind } from '../entities/scholastic-standing.js';
import { UNKNOWN_NUMBER } from './store-batch.js';
import { withdrawalCheck } from './withdrawal-obstacles.js';

export type Item = Pick<BatchItem, 'position' | 'applicationId' | 'detail' | 'skipReason'>;

interface Task {
  item: Item;
  application: LockedApplication;
}

/** Applies each item, or gives it the reason why it is skipped. */
export async function applyItems(tx: Transaction, batch: Batch, items: Item[]): Promise<void> {
  const open = items.filter((item) => item.skipReason === null);
  const ids = open.map((item) => item.applicationId ?? 0);
  const locked = await lockApplications(tx, ids);
  const applications = new Map(locked.map((application) => [application.id, application]));
  const tasks: Task[] = [];
  for (const item of open) {
    const application = applications.get(item.applicationId ?? 0);
    if (application) tasks.push({ item, application });
    else item.skipReason = UNKNOWN_NUMBER;
  }
  await apply(tx, batch, tasks);
  for (const { position, skipReason } of open) {
    if (skipReason === null) continue;
    tx.send('update aq.batch_items set skip_reason = $3 where batch_id = $1 and position = $2', [
      batch.id,
      position,
      skipReason,
    ]);
  }
}

async function apply(tx: Transaction, batch: Batch, tasks: Task[]): Promise<void> {
  const cause = { actor: batch.createdBy, reason: batch.note, batchId: batch.id };
  const applicationsOf = (some: Task[]): LockedApplication[] =>
    some.map((task) => task.application);
  switch (batch.kind) {
    case BatchKind.REASSESSMENT: {
      const eligible = skipWhere(tasks, ({ application }) => reassessmentObstacle(application));
      return createAssessmentsWithCommit(tx, applicationsOf(eligible), 'ministryOrder', cause);
    }
    case BatchKind.OFFERING_CHANGE: {
      // The approval itself cancelled the others, and a Completed application stays so.
      const reassessed = tasks.filter(({ item }) => item.detail === String(Fate.REASSESS));
      const eligible = skipWhere(reassessed, ({ application }) =>
        reassessmentObstacle(application),
      );
      return createAssessmentsWithCommit(tx, applicationsOf(eligible), 'offeringChange', cause);
    }
    case BatchKind.WITHDRAWAL: {
      const misfitOf = await studyPeriodCheck(tx, applicationsOf(tasks));
      const obstacleOf = await withdrawalCheck(tx, applicationsOf(tasks));
      const reports = skipWhere(
        tasks,
        ({ application, item }) =>
          obstacleOf(application, item.detail) ?? misfitOf({ application, endDate: item.detail }),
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
