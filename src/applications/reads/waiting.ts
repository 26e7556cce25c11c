import { UNFINISHED } from '../../assessments/statuses/moves.js';
import { AssessmentStatus, type StudentAssessment } from '../../entities/student-assessment.js';
import type { Dossier } from './dossier.js';
import { pauseState } from './lookups.js';
import type { Reader } from './reader.js';

export enum WaitingReason {
  PROBLEM = 'PROBLEM',
  EARLIER_ASSESSMENT = 'EARLIER_ASSESSMENT',
  PAUSED = 'PAUSED',
  SCHEDULER = 'SCHEDULER',
  WORKER = 'WORKER',
  WORKFLOW = 'WORKFLOW',
}

export interface Waiting {
  reason: WaitingReason;
  placeInLine: number;
  blockedBy: StudentAssessment | null;
  since: Date;
}

/** Why an assessment is not finished yet; null if it is. */
export async function explainWait(
  read: Reader,
  assessment: StudentAssessment,
  dossier: Dossier,
): Promise<Waiting | null> {
  if (!UNFINISHED.includes(assessment.status)) return null;
  const paused = (await read.load(pauseState, 0)) ?? false;
  const ahead = dossier.assessments.filter(
    ({ sequence, status }) => sequence < assessment.sequence && UNFINISHED.includes(status),
  );
  const blockedBy = assessment.status === AssessmentStatus.CREATED ? (ahead[0] ?? null) : null;
  return {
    reason: reasonFor(assessment, blockedBy !== null, paused),
    placeInLine: ahead.length + 1,
    blockedBy,
    since: assessment.problemSince ?? assessment.statusUpdatedOn,
  };
}

function reasonFor(
  assessment: StudentAssessment,
  blocked: boolean,
  paused: boolean,
): WaitingReason {
  if (assessment.problemSince) return WaitingReason.PROBLEM;
  if (blocked) return WaitingReason.EARLIER_ASSESSMENT;
  switch (assessment.status) {
    case AssessmentStatus.CREATED:
      return paused ? WaitingReason.PAUSED : WaitingReason.SCHEDULER;
    case AssessmentStatus.QUEUED:
      return paused ? WaitingReason.PAUSED : WaitingReason.WORKER;
    case AssessmentStatus.CANCELLATION_REQUESTED:
      return WaitingReason.SCHEDULER;
    case AssessmentStatus.CANCELLATION_QUEUED:
      return WaitingReason.WORKER;
    default:
      return WaitingReason.WORKFLOW;
  }
}
