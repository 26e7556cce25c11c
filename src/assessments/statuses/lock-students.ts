import type { SqlValues } from '../../database/named-values.js';
import { conflict } from '../../database/outage.js';
import type { Transaction } from '../../database/transaction.js';

/**
 * Locks students. `ids` is SQL for an array of their ids. Call this before locking any
 * application, in order to change a student's awards under a yearly limit, their shared facts,
 * their SIN or what they have accepted.
 */
export async function lockStudents(
  tx: Transaction,
  ids: string,
  values: SqlValues,
): Promise<number[]> {
  const chosen = `select id from aq.students where id = any(${ids})`;
  const [locked, meant] = await Promise.all([
    tx.query<{ id: number }>(`${chosen} order by id for no key update`, values),
    tx.query<{ id: number }>(chosen, values),
  ]);
  // While the first statement waited, a merge may have given an application or a sign-in to another student.
  const lockedIds = new Set(locked.map(({ id }) => id));
  if (meant.some(({ id }) => !lockedIds.has(id))) throw conflict('Students were merged meanwhile.');
  return meant.map(({ id }) => id);
}

export function lockStudentsOf(tx: Transaction, applicationIds: number[]): Promise<number[]> {
  return lockStudents(tx, 'array(select student_id from aq.applications where id = any($1))', [
    applicationIds,
  ]);
}
