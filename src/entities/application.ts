import { BigIntType, Entity, PrimaryKey, Property } from '@mikro-orm/core';
import type { JsonObject } from '../values/json.js';
import type { StandingInForce } from './scholastic-standing.js';

export enum ApplicationStatus {
  SUBMITTED = 'Submitted',
  IN_PROGRESS = 'In progress',
  ASSESSMENT = 'Assessment',
  ENROLMENT = 'Enrolment',
  COMPLETED = 'Completed',
  CANCELLED = 'Cancelled',
}

@Entity({ tableName: 'applications' })
export class Application {
  @PrimaryKey({ type: new BigIntType('number') }) id!: number;
  @Property({ type: new BigIntType('number') }) offeringId!: number;
  /** The subject of the student's token. */
  @Property({ type: 'text' }) student!: string;
  @Property({ type: 'text' }) locationCode!: string;
  @Property({ type: 'text', fieldName: 'application_status' }) status!: ApplicationStatus;
  @Property({ type: 'datetime', fieldName: 'application_status_updated_on' })
  statusUpdatedOn!: Date;
  /**
   * The status, with those before Assessment counted as Assessment. Lists use its index: see `withStatus`.
   */
  @Property({ type: 'text', lazy: true }) stage?: ApplicationStatus;
  @Property({ type: 'datetime' }) submittedOn!: Date;
  /** Null only inside the transaction that submits the application. */
  @Property({ type: new BigIntType('number'), nullable: true }) currentAssessmentId!: number;
  @Property({ type: new BigIntType('number'), nullable: true }) currentProcessingAssessmentId!:
    number | null;
  @Property({ type: 'json', nullable: true }) standing!: StandingInForce | null;
  @Property({ type: 'json', lazy: true }) answers?: JsonObject;
  @Property({ type: 'json', lazy: true }) facts?: JsonObject;
  /** Null once the student is erased. */
  @Property({ type: new BigIntType('number'), nullable: true }) studentId!: number | null;
  /** Every sign-in of its student, if they have several. */
  @Property({ type: 'string[]', nullable: true }) signIns!: string[] | null;
  /** True while its student's SIN is under review. A held application is not assessed. */
  @Property({ type: 'boolean' }) isHeld!: boolean;
  /** The school's own number for the student. */
  @Property({ type: 'text', nullable: true }) studentNumber!: string | null;
  /** Its number in the system that it was imported from. */
  @Property({ type: 'text', nullable: true }) oldNumber!: string | null;
  @Property({ type: 'datetime', nullable: true }) erasedOn!: Date | null;
}
