import { HOLD_STEP } from '../../assessments/holds.js';
import { UNFINISHED } from '../../assessments/statuses/moves.js';
import { requestRetries, type RetryMode } from '../../assessments/statuses/retry-requests.js';
import { CASEWORKERS } from '../../auth/caller.js';
import type { StudentAssessment } from '../../entities/student-assessment.js';
import { groupBy } from '../../values/group-by.js';
import { idsOf, type Action, type PartKind } from '../action.js';

export type AssessmentPart = Pick<StudentAssessment, 'status' | 'problemStep'>;

export const ON_ASSESSMENT: PartKind<AssessmentPart> = {
  noun: 'assessment',
  table: 'student_assessments',
  columns: 'student_assessment_status as status, problem_step',
};

export const retryAssessment: Action<RetryMode, AssessmentPart> = {
  name: 'retryAssessment',
  description: 'retry an assessment that has a problem.',
  who: CASEWORKERS,
  on: ON_ASSESSMENT,

  obstacle({ part: { status, problemStep } }) {
    if (!UNFINISHED.includes(status))
      return `The assessment is ${status}, so there is nothing to retry.`;
    if (problemStep === HOLD_STEP)
      return 'The application is held. Use mergeStudents, releaseApplication or correctSin.';
    return problemStep === null
      ? 'The assessment has no problem, so there is nothing to retry.'
      : undefined;
  },

  apply(tx, cases, cause) {
    for (const [mode, alike] of groupBy(cases, ({ input }) => input))
      requestRetries(tx, idsOf(alike), mode, cause);
  },
};
