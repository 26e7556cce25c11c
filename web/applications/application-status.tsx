import type { ReactNode } from 'react';
import type { ApplicationStatus, ApplicationSummaryFragment } from '../api/operations.generated.js';
import { Badge, Status } from '../ui/badge.js';

export const STATUS_WORDS: Record<ApplicationStatus, string> = {
  SUBMITTED: 'Submitted',
  IN_PROGRESS: 'In progress',
  ASSESSMENT: 'Award ready',
  ENROLMENT: 'Awaiting enrolment',
  COMPLETED: 'Completed',
  CANCELLED: 'Cancelled',
};

/** While it is being assessed again, an earlier decline is no longer the news. */
export function isDeclined({ declineReason, status }: ApplicationSummaryFragment): boolean {
  return declineReason !== null && status !== 'SUBMITTED' && status !== 'IN_PROGRESS';
}

export function ApplicationBadges({ of }: { of: ApplicationSummaryFragment }): ReactNode {
  return (
    <>
      {isDeclined(of) ? (
        <Badge tone="neutral">Declined</Badge>
      ) : (
        <Status of={of.status}>{STATUS_WORDS[of.status]}</Status>
      )}{' '}
      {of.problem && <Badge tone="bad">Held up</Badge>}
    </>
  );
}
