import { Entity } from '@mikro-orm/core';
import { Id, Key, Moment, nullable, Text } from './columns.js';
import type { AssessmentStatus } from './student-assessment.js';

@Entity({ tableName: 'assessment_events' })
export class AssessmentEvent {
  @Key() id!: number;
  @Id() applicationId!: number;
  @Id() assessmentId!: number;
  @Text({ fieldName: 'from_status', nullable: true }) from!: AssessmentStatus | null;
  @Text({ fieldName: 'to_status' }) to!: AssessmentStatus;
  @Moment() at!: Date;
  @Text() actor!: string;
  @Text() node!: string;
  @Text(nullable) reason!: string | null;
}
