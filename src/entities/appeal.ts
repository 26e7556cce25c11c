import { BigIntType, Entity, PrimaryKey, Property } from '@mikro-orm/core';
import type { JsonObject } from '../values/json.js';
import type { FactsChange } from './facts.js';

export enum AppealStatus {
  PENDING = 'Pending',
  APPROVED = 'Approved',
  DECLINED = 'Declined',
  CLOSED = 'Closed',
  RETIRED = 'Retired',
  REVERSED = 'Reversed',
}

@Entity({ tableName: 'appeals' })
export class Appeal {
  @PrimaryKey({ type: new BigIntType('number') }) id!: number;
  @Property({ type: new BigIntType('number') }) applicationId!: number;
  @Property({ type: 'text' }) status!: AppealStatus;
  @Property({ type: 'json', lazy: true }) data?: JsonObject;
  @Property({ type: 'text' }) reason!: string;
  @Property({ type: 'datetime' }) requestedOn!: Date;
  @Property({ type: 'datetime', nullable: true }) decidedOn!: Date | null;
  @Property({ type: 'text', nullable: true }) note!: string | null;
  @Property({ type: 'text', nullable: true }) decidedBy!: string | null;
  @Property({ type: 'text', nullable: true }) decisionReason!: string | null;
  @Property({ type: new BigIntType('number'), nullable: true }) assessmentId!: number | null;
  @Property({ type: 'json' }) retiredAnswers!: string[];
  @Property({ type: 'json', nullable: true, lazy: true }) factsChange?: FactsChange | null;
  @Property({ type: 'datetime', nullable: true }) reversedOn!: Date | null;
}
