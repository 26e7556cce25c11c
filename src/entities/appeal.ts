import { Entity } from '@mikro-orm/core';
import type { JsonObject } from '../json.js';
import { Document, Id, Key, Moment, nullable, Text } from './columns.js';

export enum AppealStatus {
  PENDING = 'Pending',
  APPROVED = 'Approved',
  DECLINED = 'Declined',
  CLOSED = 'Closed',
  RETIRED = 'Retired',
}

@Entity({ tableName: 'appeals' })
export class Appeal {
  @Key() id!: number;
  @Id() applicationId!: number;
  @Text() status!: AppealStatus;
  @Document({ lazy: true }) data?: JsonObject;
  @Text() reason!: string;
  @Moment() requestedOn!: Date;
  @Moment(nullable) decidedOn!: Date | null;
  @Text(nullable) note!: string | null;
  @Id(nullable) assessmentId!: number | null;
  @Document() retiredAnswers!: string[];
}
