import { Entity } from '@mikro-orm/core';
import { Day, Id, Key, Moment, nullable, Text } from './columns.js';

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
  @Key() id!: number;
  @Id() applicationId!: number;
  @Text() kind!: StandingKind;
  @Day(nullable) endDate!: string | null;
  @Moment() reportedOn!: Date;
  @Moment(nullable) reversedOn!: Date | null;
  @Text(nullable) note!: string | null;
}
