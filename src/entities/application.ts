import { Entity } from '@mikro-orm/core';
import type { JsonObject } from '../json.js';
import { Document, Id, Key, Moment, nullable, Text } from './columns.js';
import type { StandingInForce } from './scholastic-standing.js';

export enum ApplicationStatus {
  SUBMITTED = 'Submitted',
  IN_PROGRESS = 'In progress',
  ASSESSMENT = 'Assessment',
  ENROLMENT = 'Enrolment',
  COMPLETED = 'Completed',
  CANCELLED = 'Cancelled',
}

/** The `sin` column is left out on purpose: no read can return it. */
@Entity({ tableName: 'applications' })
export class Application {
  @Key() id!: number;
  @Id() offeringId!: number;
  /** The subject of the student's token. */
  @Text() student!: string;
  @Text() locationCode!: string;
  @Text({ fieldName: 'application_status' }) status!: ApplicationStatus;
  @Moment({ fieldName: 'application_status_updated_on' }) statusUpdatedOn!: Date;
  /** For lists by status; see `withStatus`. */
  @Text({ lazy: true }) stage?: ApplicationStatus;
  @Moment() submittedOn!: Date;
  @Id() currentAssessmentId!: number;
  @Id(nullable) currentProcessingAssessmentId!: number | null;
  @Document(nullable) standing!: StandingInForce | null;
  @Document({ lazy: true }) answers?: JsonObject;
}
