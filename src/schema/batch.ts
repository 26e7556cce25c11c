import { ID, Int } from 'type-graphql';
import { BatchKind, BatchOutcome } from '../entities/batch.js';
import { connectionOf } from './connections.js';
import { describeEnum, Optional, Required, Type } from './decorators.js';
import { Moment } from './scalars.js';

describeEnum(BatchKind, 'BatchKind', 'What a batch does.', {
  REASSESSMENT: 'Reassesses a list of applications.',
  WITHDRAWAL: 'Applies a withdrawal file.',
  OFFERING_CHANGE: 'Carries out an approved offering change.',
});

describeEnum(BatchOutcome, 'BatchOutcome', 'What became of an item of a batch.', {
  PENDING: 'Its turn has not come.',
  APPLIED: 'It was carried out.',
  SKIPPED: 'It changed nothing; its reason says why.',
});

@Type('Batch', 'A bulk operation, which the scheduler applies in chunks.')
export class BatchType {
  @Required(() => ID, 'Its id.') id!: number;
  @Required(() => BatchKind, 'What it does.') kind!: BatchKind;
  @Required(() => Moment, 'When it was accepted.') createdOn!: Date;
  @Required(() => Int, 'How many items it has.') itemCount!: number;
  @Required(() => Int, 'How many are settled: applied or skipped.') doneCount!: number;
  @Required(() => Int, 'How many of the settled were skipped.') skippedCount!: number;
  @Required(() => String, "The subject of its creator's token.") createdBy!: string;
  @Optional(() => Moment, 'When the last item was settled. Its assessments may still be running.')
  finishedOn!: Date | null;
}

export const BatchConnection = connectionOf('Batch', BatchType);

@Type('BatchItem', 'One application or line of a batch.')
export class BatchItemType {
  @Required(() => Int, 'Its line in the file, or its place in the list, from 1.') line!: number;
  @Optional(
    () => String,
    "The application number; null if it is malformed, or a file's line matched none.",
  )
  number!: string | null;
  @Optional(() => String, "A withdrawal's date, or the fate in an offering change.")
  detail!: string | null;
  @Required(() => BatchOutcome, 'What became of it.') outcome!: BatchOutcome;
}

export const BatchItemConnection = connectionOf('BatchItem', BatchItemType);

@Type('LineMessage', 'What is wrong with a line of a file.')
class LineMessageType {
  @Required(() => Int, 'The line, from 1.') line!: number;
  @Required(() => String, 'The cause. It never holds a SIN.') message!: string;
}

@Type('WithdrawalReceipt', 'What a withdrawal file did, or would do.')
export class WithdrawalReceiptType {
  @Required(() => Int, 'Lines accepted; the batch applies them.') appliedCount!: number;
  @Required(() => Int, 'Lines skipped with a warning.') skippedCount!: number;
  @Required(() => Int, 'Errors; any one blocks the whole file.') errorCount!: number;
  @Required(() => [LineMessageType], 'Every error, by line.') errors!: unknown[];
  @Required(() => [LineMessageType], 'Every warning, by line.') warnings!: unknown[];
  @Optional(() => BatchType, 'Null for a dry run or a refused file.') batch!: unknown;
}
