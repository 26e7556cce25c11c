import { BigIntType, Entity, PrimaryKey, Property } from '@mikro-orm/core';
import type { AssessmentStatus } from './student-assessment.js';

@Entity({ tableName: 'assessment_events' })
export class AssessmentEvent {
  @PrimaryKey({ type: new BigIntType('number') }) id!: number;
  @Property({ type: new BigIntType('number') }) applicationId!: number;
  @Property({ type: new BigIntType('number') }) assessmentId!: number;
  @Property({ type: 'text', fieldName: 'from_status', nullable: true })
  from!: AssessmentStatus | null;
  @Property({ type: 'text', fieldName: 'to_status' }) to!: AssessmentStatus;
  @Property({ type: 'datetime' }) at!: Date;
  @Property({ type: 'text' }) actor!: string;
  @Property({ type: 'text' }) node!: string;
  @Property({ type: 'text', nullable: true }) reason!: string | null;
}
