import type { ReactNode } from 'react';
import type { HappeningFragment, HistoryKind } from '../api/operations.generated.js';
import { moment } from '../ui/format.js';
import { Card } from '../ui/page.js';

const WHAT: Record<HistoryKind, string> = {
  SUBMITTED: 'Application submitted',
  IMPORTED: 'Imported from an earlier system',
  EDITED: 'Answers changed',
  ASSESSED: 'Assessed',
  REASSESSED: 'Sent for reassessment',
  ASSESSMENT_CANCELLED: 'Assessment called off',
  ACCEPTED: 'Award accepted',
  CONFIRMED: 'Enrolment confirmed',
  APPEALED: 'Appeal made',
  APPEAL_APPROVED: 'Appeal approved',
  APPEAL_DECLINED: 'Appeal declined',
  APPEAL_CLOSED: 'Appeal closed',
  APPEAL_REVERSED: "Appeal's approval reversed",
  WITHDRAWN: 'Withdrawal reported',
  STANDING_REPORTED: 'Standing reported',
  STANDING_REVERSED: 'Standing reversed',
  FACTS_SET: 'Facts set',
  RELEASED: 'Released from its hold',
  OVERLAP_ALLOWED: 'Overlap allowed',
  TASK_ANSWERED: 'Task answered',
  ANSWER_NOT_USED: 'Answer came too late to be used',
  CANCELLED: 'Application cancelled',
  ENROLMENT_DECLINED: 'Enrolment declined',
  VOIDED: 'Award voided',
  ERASED: "Student's data erased",
};

export function History({ of }: { of: HappeningFragment[] }): ReactNode {
  return (
    <Card title="History">
      <ol className="timeline" reversed>
        {of
          .toReversed()
          .map(({ at, kind, party, actor, reason, note, isFromOfferingChange }, index) => (
            <li key={index}>
              <strong>
                {WHAT[kind]}
                {isFromOfferingChange && ', because the offering changed'}
              </strong>
              <small>
                {moment(at)}
                {party !== 'SERVICE' && ` · ${actor ?? `the ${party.toLowerCase()}`}`}
              </small>
              {reason && <p>{reason}</p>}
              {note && <blockquote>Note: {note}</blockquote>}
            </li>
          ))}
      </ol>
    </Card>
  );
}
