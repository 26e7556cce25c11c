import { Entity } from '@mikro-orm/core';
import { Id, Key, Moment, nullable, Text } from './columns.js';

export enum NotificationKind {
  ASSESSMENT_BECAME_CURRENT = 'ASSESSMENT_BECAME_CURRENT',
  ASSESSMENT_READY = 'ASSESSMENT_READY',
  APPLICATION_CANCELLED = 'APPLICATION_CANCELLED',
  APPEAL_DECLINED = 'APPEAL_DECLINED',
  STANDING_RECORDED = 'STANDING_RECORDED',
}

@Entity({ tableName: 'notifications' })
export class Notification {
  @Key() id!: number;
  @Id() applicationId!: number;
  @Id(nullable) assessmentId!: number | null;
  @Text() student!: string;
  @Text() kind!: NotificationKind;
  @Text() message!: string;
  @Moment() createdOn!: Date;
  @Moment(nullable) readOn!: Date | null;
}
