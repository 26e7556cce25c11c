import { BigIntType, Entity, PrimaryKey, Property } from '@mikro-orm/core';
import { Id, Integer, Key, Moment, nullable, Text } from './columns.js';

export enum BatchKind {
  REASSESSMENT = 'REASSESSMENT',
  WITHDRAWAL = 'WITHDRAWAL',
  OFFERING_CHANGE = 'OFFERING_CHANGE',
}

export enum BatchOutcome {
  PENDING = 'PENDING',
  APPLIED = 'APPLIED',
  SKIPPED = 'SKIPPED',
}

@Entity({ tableName: 'batches' })
export class Batch {
  @Key() id!: number;
  @Text() kind!: BatchKind;
  @Text() createdBy!: string;
  /** For a school's upload, the locations that its uploader acted for. */
  @Property({ type: 'string[]', ...nullable }) locations!: string[] | null;
  @Moment() createdOn!: Date;
  @Text(nullable) note!: string | null;
  @Integer() itemCount!: number;
  @Integer() doneCount!: number;
  @Integer() skippedCount!: number;
  @Id() assessmentsAfter!: number;
  @Id() assessmentsUpTo!: number;
  @Moment(nullable) finishedOn!: Date | null;
}

@Entity({ tableName: 'batch_items' })
export class BatchItem {
  @PrimaryKey({ type: new BigIntType('number') }) batchId!: number;
  @PrimaryKey({ type: 'integer' }) position!: number;
  @Integer() line!: number;
  @Text(nullable) number!: string | null;
  @Id(nullable) applicationId!: number | null;
  /** A withdrawal's date, or an application's fate in an offering change. */
  @Text(nullable) detail!: string | null;
  @Text(nullable) skipReason!: string | null;
}
