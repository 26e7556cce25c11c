import { BigIntType, Entity, PrimaryKey, Property } from '@mikro-orm/core';

export enum BatchKind {
  REASSESSMENT = 'REASSESSMENT',
  WITHDRAWAL = 'WITHDRAWAL',
  OFFERING_CHANGE = 'OFFERING_CHANGE',
  OFFERINGS = 'OFFERINGS',
  CONFIRMATIONS = 'CONFIRMATIONS',
  FACTS = 'FACTS',
  APPLICATIONS = 'APPLICATIONS',
}

export enum BatchOutcome {
  PENDING = 'PENDING',
  APPLIED = 'APPLIED',
  SKIPPED = 'SKIPPED',
}

@Entity({ tableName: 'batches' })
export class Batch {
  @PrimaryKey({ type: new BigIntType('number') }) id!: number;
  @Property({ type: 'text' }) kind!: BatchKind;
  @Property({ type: 'text' }) createdBy!: string;
  /** Set only for a school's upload: the locations of its rows, or the uploader's if no row matched. */
  @Property({ type: 'string[]', nullable: true }) locations!: string[] | null;
  @Property({ type: 'datetime' }) createdOn!: Date;
  @Property({ type: 'text', nullable: true }) note!: string | null;
  @Property({ type: 'text', nullable: true }) fileName!: string | null;
  @Property({ type: 'integer' }) itemCount!: number;
  /** Each item up to this position has been applied, skipped, or deferred to a job. */
  @Property({ type: 'integer' }) reachedCount!: number;
  @Property({ type: 'integer' }) doneCount!: number;
  @Property({ type: 'integer' }) skippedCount!: number;
  /** How many assessments its items have created. */
  @Property({ type: 'integer' }) assessmentCount!: number;
  @Property({ type: new BigIntType('number') }) assessmentsAfter!: number;
  @Property({ type: new BigIntType('number') }) assessmentsUpTo!: number;
  @Property({ type: 'datetime', nullable: true }) finishedOn!: Date | null;
  @Property({ type: 'datetime', nullable: true }) cancelledOn!: Date | null;
}

@Entity({ tableName: 'batch_items' })
export class BatchItem {
  @PrimaryKey({ type: new BigIntType('number') }) batchId!: number;
  @PrimaryKey({ type: 'integer' }) position!: number;
  @Property({ type: 'integer' }) line!: number;
  @Property({ type: 'text', nullable: true }) sheet!: string | null;
  @Property({ type: 'text', nullable: true }) number!: string | null;
  @Property({ type: new BigIntType('number'), nullable: true }) applicationId!: number | null;
  /**
   * What the receipt shows of the item, such as a withdrawal's date, or what an offering change does to it.
   */
  @Property({ type: 'text', nullable: true }) detail!: string | null;
  @Property({ type: 'text', nullable: true }) skipReason!: string | null;
  /** Whether the review of the file skipped the item before the batch was stored. */
  @Property({ type: 'boolean' }) skippedByCheck!: boolean;
}
