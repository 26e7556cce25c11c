import { acceptAssessment } from './actions/accept-assessment.js';
import { allowOverlap } from './actions/allow-overlap.js';
import { approveAppeal } from './actions/approve-appeal.js';
import { cancelApplication } from './actions/cancel-application.js';
import { cancelAssessment } from './actions/cancel-assessment.js';
import { claimTask } from './actions/claim-task.js';
import { completeTask } from './actions/complete-task.js';
import { confirmEnrolment } from './actions/confirm-enrolment.js';
import { declineAppeal } from './actions/decline-appeal.js';
import { declineEnrolment } from './actions/decline-enrolment.js';
import { editApplication } from './actions/edit-application.js';
import { reassessApplication } from './actions/reassess-application.js';
import { releaseApplication } from './actions/release-application.js';
import { releaseTask } from './actions/release-task.js';
import { reportStanding } from './actions/report-standing.js';
import { requestAppeal } from './actions/request-appeal.js';
import { retryAssessment } from './actions/retry-assessment.js';
import { reverseAppeal } from './actions/reverse-appeal.js';
import { reverseStanding } from './actions/reverse-standing.js';
import { setFacts } from './actions/set-facts.js';
import { voidAward } from './actions/void-award.js';

/**
 * The actions that `Application.actions` can list, by their names there. The tables below do the same for
 * appeals, assessments and tasks.
 */
export const APPLICATION_ACTIONS = {
  EDIT: editApplication,
  CANCEL: cancelApplication,
  ACCEPT: acceptAssessment,
  APPEAL: requestAppeal,
  CONFIRM_ENROLMENT: confirmEnrolment,
  DECLINE_ENROLMENT: declineEnrolment,
  REPORT_STANDING: reportStanding,
  REVERSE_STANDING: reverseStanding,
  REASSESS: reassessApplication,
  SET_FACTS: setFacts,
  RELEASE: releaseApplication,
  ALLOW_OVERLAP: allowOverlap,
  VOID: voidAward,
};

export const APPEAL_ACTIONS = {
  APPROVE: approveAppeal,
  DECLINE: declineAppeal,
  REVERSE: reverseAppeal,
};

export const ASSESSMENT_ACTIONS = { RETRY: retryAssessment, CANCEL: cancelAssessment };

export const TASK_ACTIONS = { COMPLETE: completeTask, CLAIM: claimTask, RELEASE: releaseTask };
