import { Field, Float, ID, Int, ObjectType, registerEnumType } from 'type-graphql';
import { PreviewOutcome } from '../entities/policy-preview.js';
import { connectionOf } from './connections.js';
import { DefinitionType } from './policy.js';
import { Moment } from './scalars.js';

registerEnumType(PreviewOutcome, {
  name: 'PreviewOutcome',
  description: 'What the previewed files would do to an award.',
  valuesConfig: {
    CHANGED: { description: 'They give another result.' },
    UNCHANGED: { description: 'They give the same result.' },
    UNDECIDED: { description: 'It would fail, or needs an outside answer that is not on record.' },
  },
});

@ObjectType('PolicyPreview', {
  description:
    "A year's live awards, worked out under files that are not deployed. It is kept for 30 days or more.",
  simpleResolvers: true,
})
export class PolicyPreviewType {
  @Field(() => ID, { description: 'Its id.' })
  id!: number;

  @Field(() => String, { description: 'The year.' })
  programYear!: string;

  @Field(() => String, { description: 'The process that it runs.' })
  processId!: string;

  @Field(() => [DefinitionType], { description: 'Every model that this can reach.' })
  models!: unknown[];

  @Field(() => [String], {
    description: 'What differs from the release that was in force when it began.',
  })
  changes!: string[];

  @Field(() => String, { description: "The subject of its creator's token." })
  createdBy!: string;

  @Field(() => Moment, { description: 'When it was asked for.' })
  createdOn!: Date;

  @Field(() => Moment, {
    nullable: true,
    description: 'When it ended, whether or not it went through the whole year.',
  })
  finishedOn!: Date | null;

  @Field(() => Moment, { nullable: true, description: 'When it was cancelled.' })
  cancelledOn!: Date | null;

  @Field(() => String, { nullable: true, description: 'Why it could not go on.' })
  failure!: string | null;

  @Field(() => Int, {
    description: 'How many awards it covers; an estimate until it has finished.',
  })
  awardCount!: number;

  @Field(() => Int, { description: 'Those that would get another result.' })
  changedCount!: number;

  @Field(() => Int, { description: 'Those that would get the same.' })
  unchangedCount!: number;

  @Field(() => Int, {
    description: 'Those that would fail, or need an outside answer that is not on record.',
  })
  undecidedCount!: number;
}

export const PolicyPreviewConnection = connectionOf('PolicyPreview', PolicyPreviewType);

@ObjectType('PreviewItem', { description: 'One award in a preview.', simpleResolvers: true })
export class PreviewItemType {
  @Field(() => PreviewOutcome, { description: 'What would become of it.' })
  outcome!: PreviewOutcome;

  @Field(() => String, { nullable: true, description: 'Why it is undecided.' })
  reason!: string | null;
}

export const PreviewItemConnection = connectionOf('PreviewItem', PreviewItemType);

@ObjectType('ChangeBand', {
  description:
    'The awards whose change in an amount lies in one range. The range includes the end that is further from 0.',
  simpleResolvers: true,
})
export class ChangeBandType {
  @Field(() => Float, { description: 'The lower end; negative for losses.' })
  from!: number;

  @Field(() => Float, { description: 'The upper end.' })
  to!: number;

  @Field(() => Int, { description: 'How many.' })
  count!: number;
}

@ObjectType('CsvPart', {
  description: 'A part of a CSV file. Join the parts as they are.',
  simpleResolvers: true,
})
export class CsvPartType {
  @Field(() => String, { description: 'Whole lines. The first part begins with the header.' })
  text!: string;

  @Field(() => String, {
    nullable: true,
    description: 'Pass as `after` for the next part; null after the last.',
  })
  next!: string | null;
}
