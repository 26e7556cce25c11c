import type { ApplicationStatus } from './application.js';
import type { StandingInForce } from './scholastic-standing.js';
import type { AssessmentTrigger } from './student-assessment.js';

export enum AwardChangeKind {
  CHANGED = 'CHANGED',
  ACCEPTED = 'ACCEPTED',
  CONFIRMED = 'CONFIRMED',
  STANDING = 'STANDING',
}

/** The causes that do not follow from an entry's kind, its assessment or its standing. */
export type AwardCause = 'VOID' | 'ENROLMENT_DECLINED' | 'STANDING_REVERSAL';

/** A row of `award_changes` as the feed reads it. The results may be large, so it only points to them. */
export interface StoredAwardChange {
  id: number;
  applicationId: number;
  kind: AwardChangeKind;
  at: Date;
  applicationStatus: ApplicationStatus;
  /** The assessments whose results are the award before and after. */
  beforeId: number | null;
  assessmentId: number | null;
  trigger: AssessmentTrigger | null;
  cause: string | null;
  standing: StandingInForce | null;
  programYear: string;
  offeringId: number;
  oldNumber: string | null;
  /** The releases that made the two results. */
  versionBefore: number | null;
  versionAfter: number | null;
}
