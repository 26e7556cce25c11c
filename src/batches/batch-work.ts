import type { Action } from '../applications/action.js';
import type { Request } from '../applications/idempotency.js';
import { runAction, type Taker } from '../applications/run-action.js';
import type { DataKey } from '../auth/data-key.js';
import type { Transaction } from '../database/transaction.js';
import type { BatchItem, BatchKind } from '../entities/batch.js';
import type { Refusal } from '../errors/errors.js';

/** The caller who ordered a batch, on whose behalf its items are applied. */
export type Orderer = Taker & Request;

/** An item that is to be applied now. */
export interface Step<Input = unknown> extends Pick<BatchItem, 'applicationId' | 'detail'> {
  /** What was stored with the item, if the kind of batch `hasInputs`. */
  input: Input;
}

/** A step was applied unless it has a `refusal`. The other fields update the item, for the receipt. */
export interface StepOutcome {
  refusal?: Refusal | undefined;
  /** The id of the application that the step created. */
  createdId?: number | undefined;
  detail?: string;
}

/** What one kind of batch does. */
export interface BatchWork<Input = unknown> {
  /** Returns an outcome for each step. A refused one writes nothing. */
  apply(tx: Transaction, orderer: Orderer, steps: Step<Input>[]): Promise<StepOutcome[]>;
  hasInputs?: true;
  /** Why `cancelBatch` is always refused, if it is. */
  whyNotCancellable?: string;
  /** Whether `cancelBatch` also cancels the unfinished assessments of the items that it has applied. */
  cancelsAssessments?: true;
}

export interface BatchMeans {
  works: Record<BatchKind, BatchWork>;
  dataKey: DataKey;
}

/** The `apply` of a batch that takes one action on each item's application. */
export function taking<Input, Result>(
  action: Action<Input, object, Result>,
  inputOf: (step: Step) => Input,
): BatchWork['apply'] {
  return (tx, orderer, steps) =>
    runAction(
      tx,
      action,
      orderer,
      steps.map((step) => ({ id: step.applicationId ?? 0, input: inputOf(step) })),
    );
}
