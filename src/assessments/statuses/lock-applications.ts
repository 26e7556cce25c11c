import type { Transaction } from '../../database/transaction.js';
import type { Application } from '../../entities/application.js';

/** An application whose row this transaction has locked. Every change of status needs that lock. */
export interface LockedApplication extends Pick<
  Application,
  | 'id'
  | 'offeringId'
  | 'student'
  | 'locationCode'
  | 'status'
  | 'currentAssessmentId'
  | 'standing'
  | 'studentId'
  | 'signIns'
  | 'isHeld'
  | 'erasedOn'
> {
  /** Set when its current assessment is cancelled while an earlier one is still unfinished. */
  currentWasCancelled: boolean;
}

export const LOCKED_COLUMNS = `id, offering_id, student, student_id, sign_ins, location_code,
  application_status as status, current_assessment_id, standing, is_held, erased_on,
  current_was_cancelled`;

function lockWhere(condition: string): string {
  return `select ${LOCKED_COLUMNS} from aq.applications where ${condition}
          order by id for no key update`;
}

const BY_ID = lockWhere('id = any($1)');
const BY_OFFERING = lockWhere('offering_id = $1');
const LIVE_OF_STUDENTS = lockWhere(`student_id = any($1) and application_status <> 'Cancelled'`);
const BY_ASSESSMENT = lockWhere(
  'id = any(array(select application_id from aq.student_assessments where id = any($1)))',
);

export function lockApplications(tx: Transaction, ids: number[]): Promise<LockedApplication[]> {
  return tx.query(BY_ID, [ids]);
}

export function lockApplicationsOn(
  tx: Transaction,
  offeringId: number,
): Promise<LockedApplication[]> {
  return tx.query(BY_OFFERING, [offeringId]);
}

export function lockApplicationsOf(
  tx: Transaction,
  assessmentIds: number[],
): Promise<LockedApplication[]> {
  return tx.query(BY_ASSESSMENT, [assessmentIds]);
}

const LOCK_AS_READ = `
  select aq.require(count(*) filter (where current_was_cancelled and id = any($withCurrentIds)) = 0,
                    '40001', 'an assessment was cancelled meanwhile')
  from (select id, current_was_cancelled from aq.applications where id = any($ids)
        order by id for no key update) as locked`;

/**
 * Locks applications without waiting for the reply, for a caller that read them earlier with no lock.
 * `withCurrentIds` are those whose `currentWasCancelled` was false then. If it has since become true for any
 * of them, the transaction runs again.
 */
export function lockAsRead(tx: Transaction, ids: number[], withCurrentIds: number[] = []): void {
  tx.send(LOCK_AS_READ, { ids, withCurrentIds });
}

export function lockLiveApplications(
  tx: Transaction,
  studentIds: number[],
): Promise<LockedApplication[]> {
  return tx.query(LIVE_OF_STUDENTS, [studentIds]);
}
