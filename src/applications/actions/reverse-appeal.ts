import { sql } from '@mikro-orm/core';
import { whyNotAssessable } from '../../assessments/assessable.js';
import { cancelUnfinished } from '../../assessments/cancellation.js';
import { createAssessments } from '../../assessments/create-assessments.js';
import { CASEWORKERS } from '../../auth/caller.js';
import { HistoryKind } from '../../entities/action-record.js';
import { Appeal, AppealStatus } from '../../entities/appeal.js';
import type { Action } from '../action.js';
import { lockAppealsForFacts, ON_APPEAL, reassessOthers, type AppealPart } from '../appeals.js';
import { noteDroppedAnswers, readAnswers } from '../assessed-answers.js';
import { undoAppealFacts } from '../undo-appeal-facts.js';

// When several appeals give one answer, the aggregate keeps the last, which is the latest approved.
const APPLY_THOSE_STILL_APPROVED = `
  update aq.applications set appealed_answers = (
    select coalesce(jsonb_object_agg(key, value order by assessment_id), '{}')
    from aq.appeals, jsonb_each(data)
    where application_id = $1 and status = 'Approved' and not retired_answers ? key
  ) where id = $1`;

export const reverseAppeal: Action<undefined, AppealPart> = {
  name: 'reverseAppeal',
  description:
    'undo the approval of an appeal and the facts set with it, and reassess the application. A repeat changes nothing.',
  who: CASEWORKERS,
  on: ON_APPEAL,
  prepare: lockAppealsForFacts,
  isDone: ({ part }) => part.status === AppealStatus.REVERSED,
  obstacle: ({ application, part: { status } }) =>
    status === AppealStatus.APPROVED
      ? whyNotAssessable(application)
      : `The appeal is ${status.toLowerCase()}, so there is no approval to reverse.`,

  async apply(tx, cases, cause) {
    for (const { id, application, part } of cases) {
      tx.update(Appeal, { id }, { status: AppealStatus.REVERSED, reversedOn: sql.now() });
      tx.send(APPLY_THOSE_STILL_APPROVED, [application.id]);
      noteDroppedAnswers(tx, application.id, await readAnswers(tx, application));
      if (part.factsChange)
        await reassessOthers(
          tx,
          application,
          await undoAppealFacts(tx, id, application, part.factsChange),
          cause,
        );
      // An assessment that is stuck on the appeal's answers would block the new one.
      await cancelUnfinished(tx, [application.id], cause, part.assessmentId ?? 0);
      await createAssessments(tx, [application], 'appealReversal', cause);
    }
  },

  history: () => ({ kind: HistoryKind.APPEAL_REVERSED }),
};
