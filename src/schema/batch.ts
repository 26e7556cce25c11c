import { Field, ID, Int, ObjectType, registerEnumType } from 'type-graphql';
import { BatchKind, BatchOutcome } from '../entities/batch.js';
import { connectionOf } from './connections.js';
import { Day, Moment } from './scalars.js';

registerEnumType(BatchKind, {
  name: 'BatchKind',
  description: 'What a batch does.',
  valuesConfig: {
    REASSESSMENT: { description: 'Reassesses a list of applications.' },
    WITHDRAWAL: { description: 'Applies a withdrawal file.' },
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

  @Field(() => Int, { description: 'Held up by a problem.' })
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

  @Field(() => String, {
    nullable: true,
    description: "The application number; null if it is malformed, or a file's line matched none.",
  })
  number!: string | null;

  @Field(() => String, {
    nullable: true,
    description: "A withdrawal's date, or the fate in an offering change.",
  })
  detail!: string | null;

  @Field(() => BatchOutcome, { description: 'What became of it.' })
  outcome!: BatchOutcome;
}

export const BatchItemConnection = connectionOf('BatchItem', BatchItemType);

@ObjectType('LineMessage', {
  description: 'What is wrong with a line of a file.',
  simpleResolvers: true,
})
export class LineMessageType {
  @Field(() => Int, { description: 'The line, from 1.' })
  line!: number;

  @Field(() => String, { description: 'The cause. It never holds a SIN.' })
  message!: string;
}

@ObjectType('Withdrawal', { description: 'A line that is accepted.', simpleResolvers: true })
class WithdrawalType {
  @Field(() => Int, { description: 'The line, from 1.' })
  line!: number;

  @Field(() => String, { description: "The application's number." })
  number!: string;

  @Field(() => String, { nullable: true, description: "The student's name, if it is known." })
  studentName!: string | null;

  @Field(() => Day, { description: 'The day of the withdrawal, as it was read.' })
  endDate!: string;
}

@ObjectType('WithdrawalReceipt', {
  description: 'What a withdrawal file did, or would do.',
  simpleResolvers: true,
})
export class WithdrawalReceiptType {
  @Field(() => Int, { description: 'Lines accepted; the batch applies them.' })
  appliedCount!: number;

  @Field(() => Int, { description: 'Lines skipped with a warning.' })
  skippedCount!: number;

  @Field(() => Int, { description: 'Errors; any one blocks the whole file.' })
  errorCount!: number;

  @Field(() => [WithdrawalType], {
    description: 'Who is withdrawn and when, unless an error blocks the file.',
  })
  withdrawals!: unknown[];

  @Field(() => [LineMessageType], { description: 'Every error, by line.' })
  errors!: unknown[];

  @Field(() => [LineMessageType], {
    description: 'Why each skipped line is skipped, and any doubt about the header.',
  })
  warnings!: unknown[];

  @Field(() => BatchType, { nullable: true, description: 'Null for a dry run or a refused file.' })
  batch!: unknown;
}
