import { Entity } from '@mikro-orm/core';
import type { JsonObject } from '../json.js';
import { Document, Id, Integer, Key, Moment, nullable, Text } from './columns.js';
import type { Offering } from './offering.js';
import type { StandingInForce } from './scholastic-standing.js';

export enum AssessmentStatus {
  CREATED = 'Created',
  QUEUED = 'Queued',
  IN_PROGRESS = 'In progress',
  COMPLETED = 'Completed',
  CANCELLATION_REQUESTED = 'Cancellation requested',
  CANCELLATION_QUEUED = 'Cancellation queued',
  CANCELLED = 'Cancelled',
}

export enum AssessmentTrigger {
  ORIGINAL_ASSESSMENT = 'ORIGINAL_ASSESSMENT',
  STUDENT_APPEAL = 'STUDENT_APPEAL',
  SCHOLASTIC_STANDING_CHANGE = 'SCHOLASTIC_STANDING_CHANGE',
  SCHOLASTIC_STANDING_REVERSAL = 'SCHOLASTIC_STANDING_REVERSAL',
  OFFERING_CHANGE = 'OFFERING_CHANGE',
  MANUAL_REASSESSMENT = 'MANUAL_REASSESSMENT',
}

/** What an assessment is worked out from, fixed when it is created. */
export interface AssessmentInputs {
  /** The answers, with approved appeals applied. */
  data: JsonObject;
  offering: Offering;
  standing: StandingInForce | null;
}

@Entity({ tableName: 'student_assessments' })
export class StudentAssessment {
  @Key() id!: number;
  @Id() applicationId!: number;
  @Integer() sequence!: number;
  @Text() trigger!: AssessmentTrigger;
  @Text({ fieldName: 'student_assessment_status' }) status!: AssessmentStatus;
  @Moment({ fieldName: 'student_assessment_status_updated_on' }) statusUpdatedOn!: Date;
  @Moment() createdOn!: Date;
  @Id(nullable) batchId!: number | null;
  @Text(nullable) workflowInstanceKey!: string | null;
  @Document(nullable) result!: JsonObject | null;
  @Text(nullable) policyProcessId!: string | null;
  @Integer(nullable) policyVersion!: number | null;
  @Moment(nullable) problemSince!: Date | null;
  @Text(nullable) problemMessage!: string | null;
  @Text(nullable) problemStep!: string | null;
  @Document({ lazy: true }) inputs?: AssessmentInputs;
}
