import { BigIntType, Entity, PrimaryKey, Property } from '@mikro-orm/core';

export enum StandingKind {
  WITHDREW = 'WITHDREW',
  TRANSFERRED = 'TRANSFERRED',
  COMPLETED_EARLY = 'COMPLETED_EARLY',
  DID_NOT_COMPLETE = 'DID_NOT_COMPLETE',
}

export interface StandingInForce {
  kind: StandingKind;
  endDate: string | null;
}

@Entity({ tableName: 'scholastic_standings' })
export class ScholasticStanding implements StandingInForce {
  @PrimaryKey({ type: new BigIntType('number') }) id!: number;
  @Property({ type: new BigIntType('number') }) applicationId!: number;
  @Property({ type: 'text' }) kind!: StandingKind;
  @Property({ type: 'date', nullable: true }) endDate!: string | null;
  @Property({ type: 'datetime' }) reportedOn!: Date;
  @Property({ type: 'datetime', nullable: true }) reversedOn!: Date | null;
  @Property({ type: 'text', nullable: true }) note!: string | null;
}
