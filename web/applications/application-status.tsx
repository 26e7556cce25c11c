import type { ReactNode } from 'react';
import type {
  ApplicationStatus,
  ApplicationSummaryFragment,
  AssessmentStatus,
} from '../api/operations.generated.js';
import { Badge, Status } from '../ui/badge.js';
import { STAGE_WORDS, stageOf } from './stage.js';

/** For filters and groups, which go by the status alone. One application's words are those of its stage. */
export const STATUS_WORDS: Record<ApplicationStatus, string> = {
  SUBMITTED: STAGE_WORDS.SUBMITTED,
  IN_PROGRESS: STAGE_WORDS.IN_PROGRESS,
  ASSESSMENT: 'Award ready or declined',
  ENROLMENT: STAGE_WORDS.ENROLMENT,
  COMPLETED: STAGE_WORDS.COMPLETED,
  CANCELLED: STAGE_WORDS.CANCELLED,
};

const TO_FINISH: AssessmentStatus[] = ['CREATED', 'QUEUED', 'IN_PROGRESS'];

/** Whether an assessment that is still to finish may replace the award. */
export function isBeingReassessed({ award, assessments }: ApplicationSummaryFragment): boolean {
  return award !== null && assessments.some(({ status }) => TO_FINISH.includes(status));
}

export function ApplicationBadges({ of }: { of: ApplicationSummaryFragment }): ReactNode {
  const stage = stageOf(of);
  return (
    <>
      <Status of={stage}>{STAGE_WORDS[stage]}</Status>{' '}
      {isBeingReassessed(of) && <Badge tone="busy">Being reassessed</Badge>}{' '}
      {of.problem && <Badge tone="bad">Held up</Badge>}
    </>
  );
}
