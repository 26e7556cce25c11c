import { Field, ID, Int, ObjectType, registerEnumType } from 'type-graphql';
import { BatchKind, BatchOutcome } from '../entities/batch.js';
import { connectionOf } from './connections.js';
import { Moment } from './scalars.js';

registerEnumType(BatchKind, {
  name: 'BatchKind',
  description: 'What a batch does.',
  valuesConfig: {
    REASSESSMENT: { description: 'Reassesses a list of applications.' },
    WITHDRAWAL: { description: 'Applies a withdrawal file.' },
    OFFERINGS: { description: 'Adds the offerings of a table.' },
    CONFIRMATIONS: { description: 'Confirms or declines the enrolments of a table.' },
    FACTS: { description: 'Sets the facts of a table.' },
    APPLICATIONS: { description: 'Imports the applications of an earlier system.' },
    OFFERING_CHANGE: { description: 'Carries out an approved offering change.' },
  },
});

registerEnumType(BatchOutcome, {
  name: 'BatchOutcome',
  description: 'What became of an item of a batch.',
  valuesConfig: {
    PENDING: { description: 'Its turn has not come, or its reason says what it waits for.' },
    APPLIED: { description: 'It was carried out.' },
    SKIPPED: { description: 'It changed nothing; its reason says why.' },
  },
});

@ObjectType('Batch', {
  description: 'A bulk operation, which the scheduler applies in chunks.',
  simpleResolvers: true,
})
export class BatchType {
  @Field(() => ID, { description: 'Its id.' })
  id!: number;

  @Field(() => BatchKind, { description: 'What it does.' })
  kind!: BatchKind;

  @Field(() => Moment, { description: 'When it was accepted.' })
  createdOn!: Date;

  @Field(() => String, { nullable: true, description: 'The name of the uploaded file.' })
  fileName!: string | null;

  @Field(() => Int, { description: 'How many items it has.' })
  itemCount!: number;

  @Field(() => Int, { description: 'How many are settled: applied or skipped.' })
  doneCount!: number;

  @Field(() => Int, { description: 'How many of the settled were skipped.' })
  skippedCount!: number;

  @Field(() => String, { description: "The subject of its creator's token." })
  createdBy!: string;

  @Field(() => Moment, {
    nullable: true,
    description: 'When the last item was settled. Its assessments may still be running.',
  })
  finishedOn!: Date | null;

  @Field(() => Moment, { nullable: true, description: 'When the ministry cancelled it.' })
  cancelledOn!: Date | null;
}

@ObjectType('AssessmentCounts', {
  description: 'Where the assessments that a batch has created stand.',
  simpleResolvers: true,
})
export class AssessmentCountsType {
  @Field(() => Int, { description: 'Waiting or running, with no problem.' })
  unfinished!: number;

  @Field(() => Int, { description: 'Blocked by a problem.' })
  failed!: number;

  @Field(() => Int, { description: 'With a result.' })
  completed!: number;

  @Field(() => Int, { description: 'Cancelled.' })
  cancelled!: number;
}

export const BatchConnection = connectionOf('Batch', BatchType);

@ObjectType('BatchItem', {
  description: 'One application or line of a batch.',
  simpleResolvers: true,
})
export class BatchItemType {
  @Field(() => Int, { description: 'Its line in the file, or its place in the list, from 1.' })
  line!: number;

  @Field(() => String, { nullable: true, description: 'Its sheet, in a workbook.' })
  sheet!: string | null;

  @Field(() => String, {
    nullable: true,
    description: "The application number; null if it is malformed, or a file's line matched none.",
  })
  number!: string | null;

  @Field(() => String, {
    nullable: true,
    description:
      "What was read, such as a withdrawal's date or a bad entry with any SIN masked. In an offering change, the fate.",
  })
  detail!: string | null;

  @Field(() => BatchOutcome, { description: 'What became of it.' })
  outcome!: BatchOutcome;
}

export const BatchItemConnection = connectionOf('BatchItem', BatchItemType);
