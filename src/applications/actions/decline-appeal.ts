import { notifyStudents } from '../../assessments/notify.js';
import { CASEWORKERS } from '../../auth/caller.js';
import { HistoryKind } from '../../entities/action-record.js';
import { Appeal, AppealStatus } from '../../entities/appeal.js';
import { NewsKind } from '../../entities/news.js';
import { NotificationKind } from '../../entities/notification.js';
import { announce } from '../../feed/announce.js';
import type { Action } from '../action.js';
import { ON_APPEAL, unlessPending, type AppealPart } from '../appeals.js';
import { checkPublicReason, decisionOf, withReason, type PublicReason } from '../public-reason.js';

export const declineAppeal: Action<PublicReason, AppealPart> = {
  name: 'declineAppeal',
  description: 'decline an appeal, and tell the student. A repeat changes nothing.',
  who: CASEWORKERS,
  on: ON_APPEAL,
  checkInput: checkPublicReason,
  isDone: ({ part }) => part.status === AppealStatus.DECLINED,
  obstacle: unlessPending,

  apply(tx, cases, cause) {
    for (const { id, application, input } of cases) {
      tx.update(Appeal, { id }, { status: AppealStatus.DECLINED, ...decisionOf(cause, input) });
      announce(tx, NewsKind.APPEAL_DECIDED, id);
      const message = withReason(
        'Your appeal was declined, so it does not change your award.',
        input,
      );
      notifyStudents(tx, [application], NotificationKind.APPEAL_DECLINED, message, false);
    }
  },

  history: ({ input }) => ({ kind: HistoryKind.APPEAL_DECLINED, reason: input.reason }),
};
