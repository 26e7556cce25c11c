import { cancelUnfinished } from '../../assessments/cancellation.js';
import { notifyStudents } from '../../assessments/notify.js';
import { clearProblems } from '../../assessments/problems.js';
import type { LockedApplication } from '../../assessments/statuses/lock-applications.js';
import { moveApplications } from '../../assessments/statuses/move-applications.js';
import { lockYearsOf } from '../../assessments/yearly-limits/lock-years.js';
import type { YearsByApplication } from '../../assessments/yearly-limits/read-years.js';
import { reassessOutdated, thoseBehind } from '../../assessments/yearly-limits/reassess-behind.js';
import { CASEWORKERS } from '../../auth/caller.js';
import type { Cause } from '../../auth/cause.js';
import type { Transaction } from '../../database/transaction.js';
import { HistoryKind, Party } from '../../entities/action-record.js';
import { ApplicationStatus } from '../../entities/application.js';
import { NotificationKind } from '../../entities/notification.js';
import { badInput } from '../../input/checks.js';
import { groupBy } from '../../values/group-by.js';
import { applicationsOf, idsOf, unlessItCan, type Action, type Case } from '../action.js';
import { closePendingAppeals } from '../appeals.js';
import { checkPublicReason, withReason, type PublicReason } from '../public-reason.js';

const CHUNK = 1_000;

/** `message` takes the place of the words in which a student is usually told. */
type Cancellation = PublicReason & { message?: string };

export const cancelApplication: Action<Cancellation, object, void, YearsByApplication> = {
  name: 'cancelApplication',
  description: 'any time before COMPLETED. A repeat changes nothing.',
  who: ['student', ...CASEWORKERS],
  checkInput: checkPublicReason,
  prepare: (tx, ids) => lockYearsOf(tx, 'applications', ids),
  isDone: ({ application }) => application.status === ApplicationStatus.CANCELLED,
  // An award that will never be taken up must still be able to leave the accounts.
  worksAfterErasure: true,
  obstacle: ({ application }) => unlessItCan('cancel', application, 'cancelled'),

  check(_tx, { party }, { reason: note }) {
    if (party === Party.STUDENT && typeof note === 'string')
      throw badInput('note', 'is for the ministry to give');
  },

  async apply(tx, cases, cause, years) {
    for (const [message, alike] of groupBy(cases, messageOf)) {
      while (alike.length > 0)
        await cancel(tx, applicationsOf(alike.splice(0, CHUNK)), message, cause);
    }
    await reassessOutdated(tx, thoseBehind(years, idsOf(cases)), {
      actor: cause.actor,
      bulk: cases.length > 1,
    });
  },

  history: (one) => ({ kind: HistoryKind.CANCELLED, reason: messageOf(one) }),
};

function messageOf({ party, input }: Case<Cancellation>): string {
  const who = party === Party.STUDENT ? 'You' : 'The ministry';
  return withReason(input.message ?? `${who} cancelled your application.`, input);
}

async function cancel(
  tx: Transaction,
  applications: LockedApplication[],
  message: string,
  cause: Cause,
): Promise<void> {
  const ids = idsOf(applications);
  moveApplications(tx, 'cancel', applications, cause.actor);
  notifyStudents(tx, applications, NotificationKind.APPLICATION_CANCELLED, message, false);
  await Promise.all([closePendingAppeals(tx, ids), cancelUnfinished(tx, ids, cause)]);
  clearProblems(
    tx,
    applications.map(({ currentAssessmentId }) => currentAssessmentId),
    cause.actor,
  );
}
