import { requestCancellation } from '../../assessments/cancellation.js';
import { ASSESSMENT_MOVES, canMove } from '../../assessments/statuses/moves.js';
import { CASEWORKERS } from '../../auth/caller.js';
import { AssessmentStatus } from '../../entities/student-assessment.js';
import type { Action } from '../action.js';
import { ON_ASSESSMENT, type AssessmentPart } from './retry-assessment.js';

const { COMPLETED } = AssessmentStatus;

export const cancelAssessment: Action<undefined, AssessmentPart> = {
  name: 'cancelAssessment',
  description:
    "cancel one unfinished assessment, so that the application's next one can run. A repeat changes nothing.",
  who: CASEWORKERS,
  on: ON_ASSESSMENT,
  isDone: ({ part: { status } }) =>
    status !== COMPLETED && !canMove(ASSESSMENT_MOVES.requestCancellation, status),
  obstacle: ({ part: { status } }) =>
    status === COMPLETED ? 'The assessment is Completed, so it cannot be cancelled.' : undefined,
  apply: (tx, cases, cause) => requestCancellation(tx, cases, cause),
};
