import type { Transaction } from '../database/transaction.js';
import { checkText } from './checks.js';
import type { Cause } from './statuses/move-assessments.js';

/** Records a ministry's action, with who and why. */
export function audit(tx: Transaction, action: string, target: string | null, cause: Cause): void {
  const { actor, reason = null } = cause;
  if (reason !== null) checkText('note', reason);
  tx.send('insert into aq.audit_entries (actor, action, target, note) values ($1, $2, $3, $4)', [
    actor,
    action,
    target,
    reason,
  ]);
}
