import { BigIntType, Entity, PrimaryKey, Property } from '@mikro-orm/core';
import type { JsonObject } from '../values/json.js';
import type { OfferingTerms } from './offering.js';

export enum OfferingChangeStatus {
  PENDING = 'Pending',
  APPROVED = 'Approved',
  DECLINED = 'Declined',
  WITHDRAWN = 'Withdrawn',
}

@Entity({ tableName: 'offering_changes' })
export class OfferingChange implements OfferingTerms {
  @PrimaryKey({ type: new BigIntType('number') }) id!: number;
  @Property({ type: new BigIntType('number') }) offeringId!: number;
  @Property({ type: 'text' }) locationCode!: string;
  @Property({ type: 'text' }) status!: OfferingChangeStatus;
  @Property({ type: 'text' }) name!: string;
  @Property({ type: 'date' }) studyStartDate!: string;
  @Property({ type: 'date' }) studyEndDate!: string;
  @Property({ type: 'integer' }) tuitionCents!: number;
  @Property({ type: 'text' }) reason!: string;
  @Property({ type: 'datetime' }) requestedOn!: Date;
  @Property({ type: 'datetime', nullable: true }) decidedOn!: Date | null;
  @Property({ type: 'text', nullable: true }) note!: string | null;
  @Property({ type: 'text', nullable: true }) decidedBy!: string | null;
  @Property({ type: 'text', nullable: true }) decisionReason!: string | null;
  @Property({ type: new BigIntType('number'), nullable: true }) batchId!: number | null;
  @Property({ type: 'json', nullable: true }) data!: JsonObject | null;
  @Property({ type: 'json', nullable: true }) termsBefore!: OfferingTerms | null;
}
