import type { YearsByApplication } from '../../assessments/yearly-limits/read-years.js';
import { HistoryKind } from '../../entities/action-record.js';
import { unlessItCan, type Action, type Case } from '../action.js';
import { endingApplications } from '../end-applications.js';
import { checkPublicReason, withReason, type PublicReason } from '../public-reason.js';

export const declineEnrolment: Action<{ reason: string }, object, void, YearsByApplication> = {
  name: 'declineEnrolment',
  description:
    'report that the student is not enrolled, which moves the application from ENROLMENT to CANCELLED. ' +
    'The student is told the reason.',
  who: ['institution'],
  checkInput: checkPublicReason,
  obstacle: ({ application }) => unlessItCan('confirm', application, 'declined'),
  ...endingApplications({
    move: 'cancel',
    awardCause: 'ENROLMENT_DECLINED',
    messageOf: ({ input }: Case<PublicReason>) =>
      withReason(
        'Your school did not confirm your enrolment, so your application is cancelled.',
        input,
      ),
  }),
  history: ({ input }) => ({ kind: HistoryKind.ENROLMENT_DECLINED, reason: input.reason }),
};
