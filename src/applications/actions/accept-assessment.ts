import { moveApplications } from '../../assessments/statuses/move-applications.js';
import { HistoryKind } from '../../entities/action-record.js';
import { ApplicationStatus } from '../../entities/application.js';
import { Refusal } from '../../errors/errors.js';
import { applicationsOf, unlessItCan, type Action, type Situation } from '../action.js';

/** The input is the id of the assessment whose award the student saw, if they say. */
export const acceptAssessment: Action<number | undefined> = {
  name: 'acceptAssessment',
  description: 'ASSESSMENT to ENROLMENT. CONFLICT if assessmentId is no longer current.',
  who: ['student'],

  obstacle({ application, input: seenId }) {
    if (seenId !== undefined && !offeredIds(application).includes(seenId)) {
      return new Refusal('CONFLICT', "That assessment is not the application's current one.");
    }
    return (
      unlessItCan('accept', application, 'accepted') ??
      (application.isDeclined
        ? 'The application was declined, so there is no award to accept.'
        : undefined)
    );
  },

  apply: (tx, cases, { actor }) => moveApplications(tx, 'accept', applicationsOf(cases), actor),
  history: ({ application }) => ({
    kind: HistoryKind.ACCEPTED,
    assessmentId: application.awardedById,
  }),
};

/** Once a reassessment has been called off, the award that stands is not the current assessment's. */
function offeredIds({ status, currentAssessmentId, awardedById }: Situation): (number | null)[] {
  return status === ApplicationStatus.IN_PROGRESS
    ? [currentAssessmentId]
    : [currentAssessmentId, awardedById];
}
