import type { Request } from '../applications/idempotency.js';
import type { Database } from '../database/database.js';
import { Refusal } from '../errors/errors.js';
import { badInput } from '../input/checks.js';
import { LIMITS } from '../input/limits.js';
import { importTable } from './import-table.js';
import { listed, reassessmentsImport } from './kinds/reassessments.js';

/** Returns the batch's id. It gives no receipt, so each item is checked only when its turn comes. */
export async function reassessApplications(
  database: Database,
  request: Request,
  numbers: string[],
  note: string | null | undefined,
): Promise<number> {
  if (numbers.length === 0) throw badInput('numbers', 'must not be empty');
  if (numbers.length > LIMITS.batchItems) {
    throw new Refusal('LIMIT_EXCEEDED', `numbers may have ${LIMITS.batchItems} items at most.`);
  }
  const entries = numbers.map((written, index) => ({ written, line: index + 1 }));
  const kind: typeof reassessmentsImport = {
    ...reassessmentsImport,
    read: () => Promise.resolve({ entries, errors: [], warnings: [] }),
    review: (_tx, _asked, some) => some.map(listed),
  };
  const operation = { name: 'reassessApplications', content: [numbers, note] };
  const { batchId } = await importTable(
    database,
    kind,
    request,
    { content: '', note, dryRun: false },
    operation,
  );
  return batchId ?? 0;
}
