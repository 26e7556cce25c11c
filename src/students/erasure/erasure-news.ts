import type { Caller } from '../../auth/caller.js';
import type { Reach } from '../../auth/reach.js';
import type { Sql } from '../../database/connection.js';
import { TOPICS } from '../../database/topics.js';
import type { Transaction } from '../../database/transaction.js';
import { NewsKind } from '../../entities/news.js';
import { announcing } from '../../feed/announce.js';

// News is addressed to locations, and an erased student has no subject to address. So an erasure is sent to
// two made-up locations: one for everyone, and one that ends in the student's id.
const EVERYONE = '(erasures)';
const STUDENT = '(erasures) of student ';

const ANNOUNCE = announcing(
  NewsKind.STUDENT_ERASED,
  `(select null::bigint as about_id, array['${EVERYONE}'] || array_agg('${STUDENT}' || id) as locations
    from aq.students where id = $1 or merged_into = $1) as erased`,
);

export function announceErasure(tx: Transaction, studentId: number): void {
  tx.send(ANNOUNCE, [studentId]);
  tx.wake(TOPICS.feed);
}

/**
 * A student hears only of their own erasure. Staff hear of all, since a note anywhere may have named
 * the student. So does a student who is not stored yet, and has no id to be addressed by.
 */
export async function reachOverErasures(sql: Sql, { subject, roles }: Caller): Promise<Reach> {
  const [own] = roles.every((role) => role === 'student')
    ? await sql.query<{ studentId: number }>(
        'select student_id from aq.sign_ins where subject = $1',
        [subject],
      )
    : [];
  return { student: undefined, locations: [own ? `${STUDENT}${own.studentId}` : EVERYONE] };
}
