import { ApplicationStatus } from '../../entities/application.js';
import { AssessmentStatus } from '../../entities/student-assessment.js';

const { CREATED, QUEUED, IN_PROGRESS, COMPLETED } = AssessmentStatus;
const { CANCELLATION_REQUESTED, CANCELLATION_QUEUED, CANCELLED } = AssessmentStatus;

/** Every move that an assessment can make. Completed and Cancelled are final. */
export const ASSESSMENT_MOVES = {
  queue: { from: [CREATED], to: QUEUED },
  associate: { from: [QUEUED], to: IN_PROGRESS },
  complete: { from: [IN_PROGRESS], to: COMPLETED },
  restart: { from: [IN_PROGRESS], to: QUEUED },
  requestCancellation: { from: [CREATED, QUEUED, IN_PROGRESS], to: CANCELLATION_REQUESTED },
  queueCancellation: { from: [CANCELLATION_REQUESTED], to: CANCELLATION_QUEUED },
  cancel: { from: [CANCELLATION_QUEUED], to: CANCELLED },
} satisfies Record<string, { from: AssessmentStatus[]; to: AssessmentStatus }>;

export const UNFINISHED: AssessmentStatus[] = Object.values(AssessmentStatus).filter(
  (status) => status !== COMPLETED && status !== CANCELLED,
);

const { SUBMITTED, ASSESSMENT, ENROLMENT } = ApplicationStatus;

/** Every move that an application can make. */
export const APPLICATION_MOVES = {
  begin: { from: [SUBMITTED], to: ApplicationStatus.IN_PROGRESS },
  offerAward: { from: [ApplicationStatus.IN_PROGRESS], to: ASSESSMENT },
  keepAcceptance: { from: [ApplicationStatus.IN_PROGRESS], to: ENROLMENT },
  accept: { from: [ASSESSMENT], to: ENROLMENT },
  confirm: { from: [ENROLMENT], to: ApplicationStatus.COMPLETED },
  reopen: { from: [ASSESSMENT, ENROLMENT], to: ApplicationStatus.IN_PROGRESS },
  cancel: {
    from: [SUBMITTED, ApplicationStatus.IN_PROGRESS, ASSESSMENT, ENROLMENT],
    to: ApplicationStatus.CANCELLED,
  },
  // An imported application takes the status that it had, and finance hears of no acceptance or confirmation.
  importOffered: { from: [SUBMITTED], to: ASSESSMENT },
  importAccepted: { from: [SUBMITTED], to: ENROLMENT },
  importConfirmed: { from: [SUBMITTED], to: ApplicationStatus.COMPLETED },
  void: { from: [ApplicationStatus.COMPLETED], to: ApplicationStatus.CANCELLED },
} satisfies Record<string, { from: ApplicationStatus[]; to: ApplicationStatus }>;

export function canMove<Status>(move: { from: NoInfer<Status>[] }, status: Status): boolean {
  return move.from.includes(status);
}
