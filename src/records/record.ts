import type { Cause } from '../auth/cause.js';
import type { Transaction } from '../database/transaction.js';
import { Party, type ActionRecord } from '../entities/action-record.js';
import { checkText } from '../input/checks.js';

export type NewRecord = Pick<ActionRecord, 'party'> &
  Partial<Omit<ActionRecord, 'id' | 'at'>> & {
    /** The database's own text for the time, which is finer than a Date. By default it is now. */
    at?: string;
  };

const RECORD = `
  insert into aq.records (at, actor, party, application_id, student_id, assessment_id, kind, action,
                          target, reason, note)
  select coalesce(at, clock_timestamp()), actor, party, "applicationId", "studentId", "assessmentId", kind,
         action, target, reason, note
  from json_to_recordset($1) as given (
    at timestamptz, actor text, party text, "applicationId" bigint, "studentId" bigint,
    "assessmentId" bigint, kind text, action text, target text, reason text, note text
  )`;

/** Appends to the record, from which both the histories and the audit are read. */
export function record(tx: Transaction, rows: NewRecord[]): void {
  if (rows.length > 0) tx.send(RECORD, [JSON.stringify(rows)]);
}

/** Records something that the ministry did outside the runner of actions, such as a deployment. */
export function audit(
  tx: Transaction,
  action: string,
  target: string | null,
  cause: Cause,
  more: Pick<NewRecord, 'applicationId' | 'reason'> = {},
): void {
  checkNote(cause);
  const { actor, reason: note } = cause;
  record(tx, [{ party: Party.MINISTRY, actor, action, target, note, ...more }]);
}

/** Records something that the ministry did to a student as a whole. */
export function auditStudent(
  tx: Transaction,
  action: string,
  studentId: number,
  cause: Cause,
): void {
  checkNote(cause);
  const { actor, reason: note } = cause;
  record(tx, [
    { party: Party.MINISTRY, actor, action, target: `student ${studentId}`, note, studentId },
  ]);
}

/** Records that someone has changed an assessment's workflow through the gateway. It takes no lock. */
export function auditCommand(
  tx: Transaction,
  assessmentId: number,
  action: string,
  actor: string,
): void {
  tx.send(
    `insert into aq.records (party, actor, action, target, application_id)
     select '${Party.MINISTRY}', $3, $2, 'assessment ' || id, application_id
     from aq.student_assessments where id = $1`,
    [assessmentId, action, actor],
  );
}

/** `audit` calls this too. Call it earlier if the note is used, or the engine acts, before `audit` runs. */
export function checkNote({ reason }: Cause): void {
  if (typeof reason === 'string') checkText('note', reason);
}
