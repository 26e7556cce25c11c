import { lockStudentsOf } from '../../assessments/statuses/lock-students.js';
import { CASEWORKERS } from '../../auth/caller.js';
import { HistoryKind } from '../../entities/action-record.js';
import { ApplicationStatus } from '../../entities/application.js';
import { endReview, refuseOwnSin } from '../../students/sin-review.js';
import type { Action } from '../action.js';

export const releaseApplication: Action = {
  name: 'releaseApplication',
  description:
    "release a held application and its student's others, having found that the student is not " +
    'the other person with the same SIN. A repeat changes nothing.',
  who: CASEWORKERS,
  prepare: lockStudentsOf,
  // A hold skips cancelled applications, so one that is not held says nothing of its student. Answering
  // that it is released already could wrongly suggest that the student is released too.
  isDone: ({ application: { isHeld, status } }) =>
    !isHeld && status !== ApplicationStatus.CANCELLED,
  obstacle: ({ application: { status } }) =>
    status === ApplicationStatus.CANCELLED
      ? `The application's status is ${status}, so it cannot be released. Use releaseStudent.`
      : undefined,

  check: (tx, { application }, cause) => refuseOwnSin(tx, application.studentId ?? 0, cause),

  async apply(tx, cases, cause) {
    for (const { application } of cases) await endReview(tx, application.studentId ?? 0, cause);
  },

  history: () => ({ kind: HistoryKind.RELEASED }),
};
