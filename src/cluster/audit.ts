import type { Cause } from '../cause.js';
import { checkText } from '../checks.js';
import type { Transaction } from '../database/transaction.js';
import { AuditEntry } from '../entities/audit-entry.js';

/** Records a ministry's action, with who and why. */
export function audit(tx: Transaction, action: string, target: string | null, cause: Cause): void {
  const { actor, reason = null } = cause;
  checkNote(cause);
  void tx.execute((em) =>
    em.qb(AuditEntry).insert({ actor, action, target, note: reason } as AuditEntry),
  );
}

/** `audit` does this too. Call it first where the note is used, or the engine acts, before that. */
export function checkNote({ reason }: Cause): void {
  if (typeof reason === 'string') checkText('note', reason);
}
