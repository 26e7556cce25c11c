import type { Sql } from '../database/connection.js';
import { Refusal } from '../errors/errors.js';
import type { BatchKind } from './batch.js';

/** Refuses while a batch of one of these kinds is unfinished. `doing` ends the sentence "Batch 4 is …". */
export async function requireFinished(sql: Sql, kinds: BatchKind[], doing: string): Promise<void> {
  const [batch] = await sql.query<{ id: number }>(
    'select id from aq.batches where finished_on is null and kind = any($1) order by id limit 1',
    [kinds],
  );
  if (batch)
    throw new Refusal(
      'INVALID_STATE',
      `Batch ${batch.id} is ${doing}. Let it finish, or cancel it.`,
    );
}
