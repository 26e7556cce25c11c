import type { Batch, BatchKind } from '../entities/batch.js';
import type { Action } from './action.js';
import { acceptAssessment } from './actions/accept-assessment.js';
import { allowOverlap } from './actions/allow-overlap.js';
import { applyNewTerms } from './actions/apply-new-terms.js';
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
import { withdrawalOn, withdrawByFile } from './actions/withdraw-by-file.js';

/** The actions that `Application.actions` can list, by their names there. The next three are alike. */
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

export interface BatchAction {
  action: Action<unknown, object, unknown>;
  /** The action's input for an item, from the text that is stored with it. */
  inputOf?: (detail: string | null) => unknown;
  /** Why `cancelBatch` is refused, if it is. */
  whyNotCancellable?: (batch: Batch) => string | undefined;
  /** Whether `cancelBatch` also cancels the unfinished assessments of the items that it has applied. */
  cancelsAssessments?: true;
}

/** What each kind of batch does to its applications. */
export const BATCH_ACTIONS: Record<BatchKind, BatchAction> = {
  REASSESSMENT: { action: reassessApplication, cancelsAssessments: true },
  WITHDRAWAL: {
    action: withdrawByFile,
    inputOf: withdrawalOn,
    whyNotCancellable: ({ finishedOn, cancelledOn }) =>
      finishedOn && !cancelledOn
        ? 'The file is already applied. Reverse its standings instead.'
        : undefined,
  },
  OFFERING_CHANGE: {
    action: applyNewTerms,
    whyNotCancellable: () =>
      "An offering change's batch cannot be cancelled, since awards would stay on the old terms.",
  },
};
