import { HOLD_STEP } from '../assessments/holds.js';
import { ASSESSMENT_MOVES, canMove, UNFINISHED } from '../assessments/statuses/moves.js';
import type { Caller } from '../auth/caller.js';
import type { StudentAssessment } from '../entities/student-assessment.js';
import { isCaseworker } from './access.js';

export enum AssessmentAction {
  RETRY = 'RETRY',
  CANCEL = 'CANCEL',
}

type Situation = Pick<StudentAssessment, 'status' | 'problemStep'>;

const IS_POSSIBLE: Record<AssessmentAction, (assessment: Situation) => boolean> = {
  RETRY: ({ status, problemStep }) =>
    problemStep !== null && problemStep !== HOLD_STEP && UNFINISHED.includes(status),
  CANCEL: ({ status }) => canMove(ASSESSMENT_MOVES.requestCancellation, status),
};

export function assessmentActionsOpenTo(caller: Caller, assessment: Situation): AssessmentAction[] {
  if (!isCaseworker(caller)) return [];
  return Object.values(AssessmentAction).filter((action) => IS_POSSIBLE[action](assessment));
}
