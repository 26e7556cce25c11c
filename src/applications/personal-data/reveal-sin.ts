import type { Cause } from '../../auth/cause.js';
import type { DataKey } from '../../auth/data-key.js';
import { audit, checkNote } from '../../cluster/audit.js';
import type { Transaction } from '../../database/transaction.js';
import { numberOf } from '../../entities/application-number.js';
import { badInput } from '../../input/checks.js';
import { notFound } from '../access.js';
import { withoutSpacesAndDashes } from '../sin.js';
import { holdKey } from './key-in-force.js';

/** Null if the application has none. The request is recorded either way. */
export async function revealSin(
  tx: Transaction,
  key: DataKey,
  id: number,
  cause: Cause,
): Promise<string | null> {
  checkNote(cause);
  await holdKey(tx, key);
  // The lock makes an erasure wait, so that it also reaches this request's note.
  const [application] = await tx.query<{ sealed: Buffer | null }>(
    `select (select sealed from aq.sins where application_id = id)
     from aq.applications where id = $1 for share`,
    [id],
  );
  if (!application) throw notFound('application');
  const sin = application.sealed && key.open(application.sealed).toString();
  if (sin && withoutSpacesAndDashes(cause.reason ?? '').includes(sin))
    throw badInput('note', 'must not hold the SIN');
  audit(tx, 'revealSin', `application ${numberOf(id)}`, cause, id);
  return sin;
}
