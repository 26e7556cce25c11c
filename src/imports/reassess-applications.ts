import { once, type Request } from '../applications/idempotency.js';
import type { Cause } from '../auth/cause.js';
import { storeBatch, UNKNOWN_NUMBER, type NewBatchItem } from '../batches/store-batch.js';
import type { Transaction } from '../database/transaction.js';
import { idOfNumber, numberOf } from '../entities/application-number.js';
import { BatchKind } from '../entities/batch.js';
import { Refusal } from '../errors/errors.js';
import { badInput } from '../input/checks.js';
import { LIMITS } from '../input/limits.js';
import { audit, checkNote } from '../records/record.js';

export function reassessApplications(
  tx: Transaction,
  request: Request,
  numbers: string[],
  cause: Cause,
): Promise<number> {
  if (numbers.length === 0) throw badInput('numbers', 'must not be empty');
  if (numbers.length > LIMITS.batchItems) {
    throw new Refusal('LIMIT_EXCEEDED', `numbers may hold ${LIMITS.batchItems} at most.`);
  }
  checkNote(cause);
  return once(tx, request, 'reassessApplications', [numbers, cause.reason], async () => {
    const firstLines = new Map<number, number>();
    const items = numbers.map((given, index): NewBatchItem => {
      const line = index + 1;
      const applicationId = idOfNumber(given);
      // What cannot be an application number is not kept: it may be a SIN from the wrong column.
      if (applicationId === undefined) {
        return { line, skipReason: 'An application number has ten digits.' };
      }
      if (applicationId < 1) return { line, skipReason: UNKNOWN_NUMBER };
      const item = { line, number: numberOf(applicationId) };
      const first = firstLines.get(applicationId);
      if (first !== undefined) return { ...item, skipReason: `It repeats item ${first}.` };
      firstLines.set(applicationId, item.line);
      return { ...item, applicationId };
    });
    const id = await storeBatch(tx, BatchKind.REASSESSMENT, items, cause);
    audit(tx, 'reassessApplications', `batch ${id}`, cause);
    return id;
  });
}
