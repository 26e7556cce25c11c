import type { Cause } from '../cause.js';
import { checkText } from '../checks.js';
import type { Transaction } from '../database/transaction.js';

/** Records a ministry's action, with who and why. */
export function audit(tx: Transaction, action: string, target: string | null, cause: Cause): void {
  const { actor, reason = null } = cause;
  checkNote(cause);
  tx.send('insert into aq.audit_entries (actor, action, target, note) values ($1, $2, $3, $4)', [
    actor,
    action,
    target,
    reason,
  ]);
}

/** `audit` does this too. Call it first where the note is used, or the engine acts, before that. */
export function checkNote({ reason }: Cause): void {
  if (typeof reason === 'string') checkText('note', reason);
}
