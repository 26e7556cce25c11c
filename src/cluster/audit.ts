import type { Cause } from '../cause.js';
import { checkText } from '../checks.js';
import type { Transaction } from '../database/transaction.js';
import { AuditEntry } from '../entities/audit-entry.js';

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
  void tx.execute((em) =>
    em.qb(AuditEntry).insert({ actor, action, target, note: reason, applicationId } as AuditEntry),
  );
}

/** `audit` does this too. Call it first where the note is used, or the engine acts, before that. */
export function checkNote({ reason }: Cause): void {
  if (typeof reason === 'string') checkText('note', reason);
}
