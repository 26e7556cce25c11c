import { createAssessments } from '../../assessments/create-assessments.js';
import { CASEWORKERS } from '../../auth/caller.js';
import { HistoryKind } from '../../entities/action-record.js';
import { Appeal, AppealStatus } from '../../entities/appeal.js';
import { NewsKind } from '../../entities/news.js';
import { announce } from '../../feed/announce.js';
import type { Action } from '../action.js';
import { ON_APPEAL, unlessPending, type AppealPart } from '../appeals.js';
import { checkAppeal, noteDroppedAnswers, readAnswers } from '../assessed-answers.js';
import { checkPublicReason, decisionOf, type PublicReason } from '../public-reason.js';

export const approveAppeal: Action<PublicReason, AppealPart> = {
  name: 'approveAppeal',
  description: 'apply the answers and reassess. A repeat changes nothing.',
  who: CASEWORKERS,
  on: ON_APPEAL,
  checkInput: checkPublicReason,
  isDone: ({ part }) => part.status === AppealStatus.APPROVED,
  obstacle: unlessPending,
  check: async (tx, { application, part }) =>
    checkAppeal(await readAnswers(tx, application), part.data ?? {}),

  async apply(tx, cases, cause) {
    for (const { id, application, part, input } of cases) {
      tx.send(
        'update aq.applications set appealed_answers = appealed_answers || $2 where id = $1',
        [application.id, JSON.stringify(part.data)],
      );
      noteDroppedAnswers(tx, application.id, await readAnswers(tx, application));
      await createAssessments(tx, [application], 'appeal', cause);
      const assessmentId = application.currentAssessmentId;
      tx.update(
        Appeal,
        { id },
        { status: AppealStatus.APPROVED, assessmentId, ...decisionOf(cause, input) },
      );
      announce(tx, NewsKind.APPEAL_DECIDED, id);
    }
  },

  history: ({ application, input }) => ({
    kind: HistoryKind.APPEAL_APPROVED,
    reason: input.reason,
    assessmentId: application.currentAssessmentId,
  }),
};
