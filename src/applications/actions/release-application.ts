import { releaseHold } from '../../assessments/holds.js';
import { CASEWORKERS } from '../../auth/caller.js';
import { HistoryKind } from '../../entities/action-record.js';
import { ApplicationStatus } from '../../entities/application.js';
import type { Action } from '../action.js';

export const releaseApplication: Action = {
  name: 'releaseApplication',
  description: 'let an application that is held for its SIN be assessed. A repeat changes nothing.',
  who: CASEWORKERS,
  isDone: ({ application }) => application.sameSinAs === null,
  obstacle: ({ application: { status } }) =>
    status === ApplicationStatus.CANCELLED
      ? `The application's status is ${status}, so it cannot be released.`
      : undefined,

  async apply(tx, cases, { actor }) {
    for (const { application } of cases) await releaseHold(tx, application, actor);
  },

  history: () => ({ kind: HistoryKind.RELEASED }),
};
