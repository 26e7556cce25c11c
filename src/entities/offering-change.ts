import { Entity } from '@mikro-orm/core';
import { Day, Id, Integer, Key, Moment, nullable, Text } from './columns.js';
import type { OfferingTerms } from './offering.js';

export enum OfferingChangeStatus {
  PENDING = 'Pending',
  APPROVED = 'Approved',
  DECLINED = 'Declined',
}

@Entity({ tableName: 'offering_changes' })
export class OfferingChange implements OfferingTerms {
  @Key() id!: number;
  @Id() offeringId!: number;
  @Text() locationCode!: string;
  @Text() status!: OfferingChangeStatus;
  @Text() name!: string;
  @Day() studyStartDate!: string;
  @Day() studyEndDate!: string;
  @Integer() tuitionCents!: number;
  @Text() reason!: string;
  @Moment() requestedOn!: Date;
  @Moment(nullable) decidedOn!: Date | null;
  @Text(nullable) note!: string | null;
  @Id(nullable) batchId!: number | null;
}
