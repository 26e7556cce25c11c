import { BigIntType, Entity, PrimaryKey, Property } from '@mikro-orm/core';
import type { JsonObject } from '../values/json.js';
import { FactScope } from './facts.js';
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
  IMPORTED = 'IMPORTED',
  STUDENT_APPEAL = 'STUDENT_APPEAL',
  SCHOLASTIC_STANDING_CHANGE = 'SCHOLASTIC_STANDING_CHANGE',
  SCHOLASTIC_STANDING_REVERSAL = 'SCHOLASTIC_STANDING_REVERSAL',
  OFFERING_CHANGE = 'OFFERING_CHANGE',
  MANUAL_REASSESSMENT = 'MANUAL_REASSESSMENT',
  RELATED_APPLICATION_CHANGED = 'RELATED_APPLICATION_CHANGED',
}

/** What an assessment is worked out from, fixed when it is created. */
export interface AssessmentInputs {
  /** The answers, with approved appeals applied. */
  data: JsonObject;
  offering: Omit<Offering, 'data'> & { data?: JsonObject };
  standing: StandingInForce | null;
  /**
   * How often the application's facts had been changed from outside its own policy; absent if
   * never. Explanations compare it between assessments, to tell such changes from the policy's own.
   */
  factsRevision?: number;
}

export type EarlierAward = { number: string; offering: JsonObject; result: JsonObject };

/** The rest of an assessment's inputs, which are fixed when its workflow loads its data. */
export type LoadedInputs = {
  facts: JsonObject;
  earlierAwards: EarlierAward[];
  /** The scope of each of the facts that was not the application's own. */
  factScopes?: Record<string, FactScope>;
  /** The facts that the policy itself added or changed, if any. A null is one that it removed. */
  factsSet?: JsonObject;
};

@Entity({ tableName: 'student_assessments' })
export class StudentAssessment {
  @PrimaryKey({ type: new BigIntType('number') }) id!: number;
  @Property({ type: new BigIntType('number') }) applicationId!: number;
  @Property({ type: 'integer' }) sequence!: number;
  @Property({ type: 'text' }) trigger!: AssessmentTrigger;
  @Property({ type: 'text', fieldName: 'student_assessment_status' }) status!: AssessmentStatus;
  @Property({ type: 'datetime', fieldName: 'student_assessment_status_updated_on' })
  statusUpdatedOn!: Date;
  @Property({ type: 'datetime' }) createdOn!: Date;
  @Property({ type: new BigIntType('number'), nullable: true }) batchId!: number | null;
  @Property({ type: 'text', nullable: true }) workflowInstanceKey!: string | null;
  /**
   * Null unless the assessment is Completed. A result that an earlier version stored may be megabytes long.
   */
  @Property({ type: 'json', nullable: true, lazy: true }) result?: JsonObject | null;
  @Property({ type: 'text', nullable: true }) policyProcessId!: string | null;
  @Property({ type: 'integer', nullable: true }) policyVersion!: number | null;
  @Property({ type: 'datetime', nullable: true }) problemSince!: Date | null;
  @Property({ type: 'text', nullable: true }) problemMessage!: string | null;
  @Property({ type: 'text', nullable: true }) problemStep!: string | null;
  @Property({ type: 'json', lazy: true }) inputs?: AssessmentInputs;
  /** Null if there were no facts and no earlier awards. */
  @Property({ type: 'json', nullable: true, lazy: true }) loadedInputs?: LoadedInputs | null;
  @Property({ type: new BigIntType('number'), nullable: true }) causedByApplicationId!:
    number | null;
}
