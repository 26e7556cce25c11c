import { cancelUnfinished } from '../../assessments/cancellation.js';
import { createAssessments } from '../../assessments/create-assessments.js';
import { HistoryKind } from '../../entities/action-record.js';
import { Application } from '../../entities/application.js';
import { AssessmentTrigger } from '../../entities/student-assessment.js';
import { Refusal } from '../../errors/errors.js';
import { checkAnswers } from '../../input/checks.js';
import { LIMITS } from '../../input/limits.js';
import { faultsInOwnAnswers } from '../../policies/appeal-only.js';
import { refuseFaults } from '../../policies/schemas.js';
import { isSameJson, type JsonObject } from '../../values/json.js';
import { applicationsOf, idsOf, unlessItCan, type Action } from '../action.js';
import { closePendingAppeals, retireAppeals } from '../appeals.js';
import {
  checkAssessedAnswers,
  noteDroppedAnswers,
  readAnswers,
  type Answers,
} from '../assessed-answers.js';

export const editApplication: Action<JsonObject> = {
  name: 'editApplication',
  description:
    'replace the answers of an application that is not yet COMPLETED, and assess it again. ' +
    'Its unfinished assessments are cancelled.',
  who: ['student'],
  checkInput: (data) => void checkAnswers('data', data),
  contentOf: (id, data) => [id, data],
  obstacle: ({ application }) => unlessItCan('cancel', application, 'edited'),

  async check(tx, { application, input: data }) {
    const [stored, [{ count } = { count: 0 }]] = await Promise.all([
      readAnswers(tx, application),
      tx.query<{ count: number }>(
        'select count(*) from aq.student_assessments where application_id = $1 and trigger = $2',
        [application.id, AssessmentTrigger.ORIGINAL_ASSESSMENT],
      ),
    ]);
    refuseFaults('data', faultsInOwnAnswers(stored.schema, data));
    // The first of these assessments was the submission's.
    if (count > LIMITS.editsPerApplication) {
      const limit = `An application can be edited ${LIMITS.editsPerApplication} times at most.`;
      throw new Refusal('LIMIT_EXCEEDED', `${limit} Cancel it and apply again.`);
    }
    checkAssessedAnswers(afterEdit(stored, data));
  },

  async apply(tx, cases, { actor }) {
    for (const { id, application, input: data } of cases) {
      const stored = await readAnswers(tx, application);
      tx.update(Application, { id }, { answers: data });
      retireAppeals(tx, id, changedNames(stored.own, data));
      noteDroppedAnswers(tx, id, afterEdit(stored, data));
    }
    await Promise.all([
      closePendingAppeals(tx, idsOf(cases)),
      cancelUnfinished(tx, idsOf(cases), { actor, reason: 'The application was edited.' }),
    ]);
    await createAssessments(tx, applicationsOf(cases), 'edit', { actor });
  },

  history: ({ application }) => ({
    kind: HistoryKind.EDITED,
    assessmentId: application.currentAssessmentId,
  }),
};

function changedNames(before: JsonObject, after: JsonObject): string[] {
  return Object.keys({ ...before, ...after }).filter(
    (name) => !isSameJson(before[name], after[name]),
  );
}

/** An approved appeal goes on applying to each answer that the edit leaves as it was. */
function afterEdit(stored: Answers, own: JsonObject): Answers {
  const changed = changedNames(stored.own, own);
  const kept = Object.entries(stored.appealed).filter(([name]) => !changed.includes(name));
  return { ...stored, own, appealed: Object.fromEntries(kept) };
}
