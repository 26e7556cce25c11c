import { cancelUnfinished } from '../assessments/cancellation.js';
import { notifyStudents } from '../assessments/notify.js';
import { clearProblems } from '../assessments/problems.js';
import type { LockedApplication } from '../assessments/statuses/lock-applications.js';
import { moveApplications } from '../assessments/statuses/move-applications.js';
import { lockYearsOf } from '../assessments/yearly-limits/lock-years.js';
import type { YearsByApplication } from '../assessments/yearly-limits/read-years.js';
import { reassessOutdated, thoseBehind } from '../assessments/yearly-limits/reassess-behind.js';
import type { Cause } from '../auth/cause.js';
import type { Transaction } from '../database/transaction.js';
import { ApplicationStatus } from '../entities/application.js';
import type { AwardCause } from '../entities/award-change.js';
import { NotificationKind } from '../entities/notification.js';
import { groupBy } from '../values/group-by.js';
import { applicationsOf, idsOf, type Action, type Case, type Situation } from './action.js';
import { closePendingAppeals } from './appeals.js';

const CHUNK = 1_000;

/** One way in which applications come to be Cancelled. */
export interface Ending<Input> {
  move: 'cancel' | 'void';
  /** The cause in the record of awards. An ordinary cancellation has none. */
  awardCause?: AwardCause;
  /** What the student is told. */
  messageOf: (one: Case<Input>) => string;
}

/** The parts of an action that ends applications, and frees their share of the year's limits. */
export function endingApplications<Input>(
  ending: Ending<Input>,
): Pick<Action<Input, object, void, YearsByApplication>, 'prepare' | 'apply'> {
  return {
    prepare: (tx, ids) => lockYearsOf(tx, 'applications', ids),
    async apply(tx, cases, cause, years) {
      for (const [message, alike] of groupBy(cases, ending.messageOf)) {
        while (alike.length > 0)
          await end(tx, ending, applicationsOf(alike.splice(0, CHUNK)), message, cause);
      }
      await reassessOutdated(tx, thoseBehind(years, idsOf(cases)), {
        actor: cause.actor,
        bulk: cases.length > 1,
      });
    },
  };
}

export function isCancelled({ application }: { application: Situation }): boolean {
  return application.status === ApplicationStatus.CANCELLED;
}

async function end<Input>(
  tx: Transaction,
  { move, awardCause }: Ending<Input>,
  applications: LockedApplication[],
  message: string,
  cause: Cause,
): Promise<void> {
  const ids = idsOf(applications);
  moveApplications(tx, move, applications, cause.actor, awardCause);
  notifyStudents(tx, applications, NotificationKind.APPLICATION_CANCELLED, message, false);
  await Promise.all([closePendingAppeals(tx, ids), cancelUnfinished(tx, ids, cause)]);
  clearProblems(
    tx,
    applications.map(({ currentAssessmentId }) => currentAssessmentId),
    cause.actor,
  );
}
