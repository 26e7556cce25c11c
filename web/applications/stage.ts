import type {
  ApplicationStatus,
  ApplicationSummaryFragment,
  StageFragment,
  StandingKind,
} from '../api/operations.generated.js';
import { mainAmount } from '../ui/amounts.js';

/** What an application reads as. Its status alone would call a decline an award, and a withdrawal completed. */
export type Stage = ApplicationStatus | 'DECLINED' | StandingKind;

/** Every page, for every role, takes its words for an application from this. */
export function stageOf({ status, isDeclined, standings }: StageFragment): Stage {
  // While it is being assessed again, an earlier decline is no longer the news.
  if (status === 'CANCELLED' || status === 'SUBMITTED' || status === 'IN_PROGRESS') return status;
  const standing = standings.find(({ reversedOn }) => !reversedOn);
  return standing?.kind ?? (isDeclined ? 'DECLINED' : status);
}

export const STAGE_WORDS: Record<Stage, string> = {
  SUBMITTED: 'Submitted',
  IN_PROGRESS: 'In progress',
  ASSESSMENT: 'Award ready',
  DECLINED: 'Declined',
  ENROLMENT: 'Awaiting enrolment',
  COMPLETED: 'Completed',
  WITHDREW: 'Withdrew',
  TRANSFERRED: 'Transferred',
  COMPLETED_EARLY: 'Finished early',
  DID_NOT_COMPLETE: 'Did not complete',
  CANCELLED: 'Cancelled',
};

/** The award in a word or a figure. One that is still to be decided never reads "No award". */
export function awardInBrief(of: ApplicationSummaryFragment): string {
  if (of.status === 'CANCELLED') return 'No award';
  if (of.isDeclined)
    return of.status === 'SUBMITTED' || of.status === 'IN_PROGRESS'
      ? 'Not decided yet'
      : 'No award';
  return mainAmount(of.awardCents) ?? (of.award ? 'Assessed' : 'Not assessed yet');
}
