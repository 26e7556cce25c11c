import { notifyStudents } from '../../assessments/notify.js';
import { moveApplications } from '../../assessments/statuses/move-applications.js';
import { HistoryKind } from '../../entities/action-record.js';
import { NotificationKind } from '../../entities/notification.js';
import { applicationsOf, unlessItCan, type Action } from '../action.js';

export const confirmEnrolment: Action = {
  name: 'confirmEnrolment',
  description:
    'confirm that the student is enrolled, which moves the application from ENROLMENT to COMPLETED.',
  who: ['institution'],
  obstacle: ({ application }) =>
    unlessItCan('confirm', application, 'confirmed') ??
    (application.isHeld
      ? 'The ministry must check this application before it can be confirmed.'
      : undefined),

  apply(tx, cases, { actor }) {
    const applications = applicationsOf(cases);
    moveApplications(tx, 'confirm', applications, actor);
    const message = 'Your school has confirmed your enrolment.';
    notifyStudents(tx, applications, NotificationKind.ENROLMENT_CONFIRMED, message);
  },

  history: ({ application }) => ({
    kind: HistoryKind.CONFIRMED,
    assessmentId: application.awardedById,
  }),
};
