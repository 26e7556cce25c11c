import { BigIntType, Entity, PrimaryKey, Property } from '@mikro-orm/core';

export enum HistoryKind {
  SUBMITTED = 'SUBMITTED',
  IMPORTED = 'IMPORTED',
  EDITED = 'EDITED',
  ASSESSED = 'ASSESSED',
  REASSESSED = 'REASSESSED',
  ASSESSMENT_CANCELLED = 'ASSESSMENT_CANCELLED',
  ACCEPTED = 'ACCEPTED',
  CONFIRMED = 'CONFIRMED',
  APPEALED = 'APPEALED',
  APPEAL_APPROVED = 'APPEAL_APPROVED',
  APPEAL_DECLINED = 'APPEAL_DECLINED',
  APPEAL_CLOSED = 'APPEAL_CLOSED',
  APPEAL_REVERSED = 'APPEAL_REVERSED',
  WITHDRAWN = 'WITHDRAWN',
  STANDING_REPORTED = 'STANDING_REPORTED',
  STANDING_REVERSED = 'STANDING_REVERSED',
  FACTS_SET = 'FACTS_SET',
  RELEASED = 'RELEASED',
  OVERLAP_ALLOWED = 'OVERLAP_ALLOWED',
  TASK_ANSWERED = 'TASK_ANSWERED',
  ANSWER_NOT_USED = 'ANSWER_NOT_USED',
  CANCELLED = 'CANCELLED',
  ENROLMENT_DECLINED = 'ENROLMENT_DECLINED',
  VOIDED = 'VOIDED',
  ERASED = 'ERASED',
}

export enum Party {
  STUDENT = 'STUDENT',
  SCHOOL = 'SCHOOL',
  MINISTRY = 'MINISTRY',
  SERVICE = 'SERVICE',
}

/** A row of the record: one thing that someone did. No row is removed, and only an erasure changes one. */
@Entity({ tableName: 'records' })
export class ActionRecord {
  @PrimaryKey({ type: new BigIntType('number') }) id!: number;
  @Property({ type: 'datetime' }) at!: Date;
  /** Null if the service did it by itself. */
  @Property({ type: 'text', nullable: true }) actor!: string | null;
  @Property({ type: 'text' }) party!: Party;
  @Property({ type: new BigIntType('number'), nullable: true }) applicationId!: number | null;
  /** Set if it is about a student, and not about one of their applications. */
  @Property({ type: new BigIntType('number'), nullable: true }) studentId!: number | null;
  @Property({ type: new BigIntType('number'), nullable: true }) assessmentId!: number | null;
  /** How the row appears in its application's history. Null if the history leaves it out. */
  @Property({ type: 'text', nullable: true }) kind!: HistoryKind | null;
  /** The mutation's name, under which the row appears in the audit. Null if the audit leaves it out. */
  @Property({ type: 'text', nullable: true }) action!: string | null;
  @Property({ type: 'text', nullable: true }) target!: string | null;
  /** Why, in words for the person concerned. */
  @Property({ type: 'text', nullable: true }) reason!: string | null;
  /** Why, for the ministry alone. */
  @Property({ type: 'text', nullable: true }) note!: string | null;
}
