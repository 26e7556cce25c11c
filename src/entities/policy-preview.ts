import { BigIntType, Entity, PrimaryKey, Property } from '@mikro-orm/core';
import type { ReleasedModel } from './policy-release.js';
import type { LoadedInputs } from './student-assessment.js';

export enum PreviewOutcome {
  CHANGED = 'CHANGED',
  UNCHANGED = 'UNCHANGED',
  UNDECIDED = 'UNDECIDED',
}

/** A result's top-level numbers and its deeper amounts, by their dotted paths. */
export type Amounts = Record<string, number>;

/** Each number's sum before and after, as text so that adding stays exact. */
export type Totals = Record<string, [before: string, after: string]>;

@Entity({ tableName: 'policy_previews' })
export class PolicyPreview {
  @PrimaryKey({ type: new BigIntType('number') }) id!: number;
  @Property({ type: 'text' }) programYear!: string;
  @Property({ type: 'text' }) processId!: string;
  @Property({ type: 'json' }) models!: ReleasedModel[];
  /** What differs from the release that was in force when it began. */
  @Property({ type: 'json' }) changes!: string[];
  @Property({ type: 'boolean' }) readsEarlierAwards!: boolean;
  @Property({ type: 'text' }) createdBy!: string;
  @Property({ type: 'datetime' }) createdOn!: Date;
  @Property({ type: 'datetime', nullable: true }) finishedOn!: Date | null;
  @Property({ type: 'datetime', nullable: true }) cancelledOn!: Date | null;
  @Property({ type: 'text', nullable: true }) failure!: string | null;
  @Property({ type: 'integer' }) awardCount!: number;
  @Property({ type: 'integer' }) changedCount!: number;
  @Property({ type: 'integer' }) unchangedCount!: number;
  @Property({ type: 'integer' }) undecidedCount!: number;
  @Property({ type: 'json' }) totals!: Totals;
  @Property({ type: new BigIntType('number') }) afterStudentId!: number;
  @Property({ type: new BigIntType('number') }) afterApplicationId!: number;
  @Property({ type: new BigIntType('number'), nullable: true }) batchId!: number | null;
}

@Entity({ tableName: 'preview_items' })
export class PreviewItem {
  @PrimaryKey({ type: new BigIntType('number') }) previewId!: number;
  @PrimaryKey({ type: new BigIntType('number') }) applicationId!: number;
  @Property({ type: new BigIntType('number') }) assessmentId!: number;
  @Property({ type: 'text' }) outcome!: PreviewOutcome;
  @Property({ type: 'text', nullable: true }) reason!: string | null;
  @Property({ type: 'json', lazy: true }) before!: Amounts;
  /** Null unless it is CHANGED. */
  @Property({ type: 'json', nullable: true, lazy: true }) after!: Amounts | null;
  /** The facts and earlier awards that the preview used. Null if they were the same as the assessment's. */
  @Property({ type: 'json', nullable: true, lazy: true }) loadedInputs?: LoadedInputs | null;
}

/** An item without its amounts, which may be many and are read only when a field asks for them. */
export type ListedItem = Omit<PreviewItem, 'before' | 'after'>;
