import type { JsonObject } from '../values/json.js';
import type { ApplicationStatus } from './application.js';
import type { AssessmentTrigger } from './student-assessment.js';

export enum AwardChangeKind {
  CHANGED = 'CHANGED',
  ACCEPTED = 'ACCEPTED',
  CONFIRMED = 'CONFIRMED',
}

/** A row of `award_changes` as the feed reads it, with the results that it points to. */
export interface StoredAwardChange {
  id: number;
  applicationId: number;
  kind: AwardChangeKind;
  at: Date;
  applicationStatus: ApplicationStatus;
  assessmentId: number | null;
  trigger: AssessmentTrigger | null;
  before: JsonObject | null;
  after: JsonObject | null;
}
