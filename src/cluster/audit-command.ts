import type { Transaction } from '../database/transaction.js';

/** Records that someone outside has changed an assessment's workflow. It takes no lock. */
export function auditCommand(
  tx: Transaction,
  assessmentId: number,
  action: string,
  actor: string,
): void {
  tx.send(
    `insert into aq.audit_entries (actor, action, target, application_id)
     select $3, $2, 'assessment ' || id, application_id from aq.student_assessments where id = $1`,
    [assessmentId, action, actor],
  );
}
