import type { Cause } from '../auth/cause.js';
import type { Transaction } from '../database/transaction.js';
import { checkText } from '../input/checks.js';

/** Records a ministry's action, with who, why, and the one application that it is about, if any. */
export function audit(
  tx: Transaction,
  action: string,
  target: string | null,
  cause: Cause,
  applicationId: number | null = null,
): void {
  const { actor, reason = null } = cause;
  checkNote(cause);
  tx.send(
    'insert into aq.audit_entries (actor, action, target, note, application_id) values ($1, $2, $3, $4, $5)',
    [actor, action, target, reason, applicationId],
  );
}

/** `audit` does this too. Call it first where the note is used, or the engine acts, before that. */
export function checkNote({ reason }: Cause): void {
  if (typeof reason === 'string') checkText('note', reason);
}
