import type { Occasion } from '../assessments/create-assessments.js';
import { joinStudents } from '../assessments/join-students.js';
import type { Cause } from '../auth/cause.js';
import type { Transaction } from '../database/transaction.js';
import { Refusal } from '../errors/errors.js';
import { badInput, checkText } from '../input/checks.js';
import { auditStudent, checkNote } from '../records/record.js';
import { endReview, findSameSin } from './sin-review.js';
import {
  lockAndRead,
  requireSomeoneElse,
  SinReview,
  WITH_SUBJECTS,
  type Student,
} from './student.js';

const MAX_SUBJECTS = 20;

/**
 * Merges the students who have these sign-ins, and returns the id of the one who stays. Given a
 * single sign-in, it merges that student with the facts that wait for their SIN under another name.
 * A repeat changes nothing.
 */
export async function mergeStudents(
  tx: Transaction,
  subjects: string[],
  cause: Cause,
): Promise<number> {
  if (subjects.length === 0 || subjects.length > MAX_SUBJECTS)
    throw badInput('subjects', `must have from 1 to ${MAX_SUBJECTS} sign-ins`);
  for (const subject of subjects) checkText('subjects', subject);
  checkNote(cause);
  const named = await lockAndRead(tx, WITH_SUBJECTS, [subjects]);
  for (const subject of subjects)
    requireSomeoneElse(
      named.find((each) => each.subjects.includes(subject)),
      cause,
    );
  const [first] = named as [Student];
  const sameSin = await findSameSin(tx, first.id);
  if (named.some(({ id }) => id !== first.id && !sameSin.some((other) => other.id === id))) {
    throw new Refusal(
      'INVALID_STATE',
      'Only students with the same SIN can be merged. If one SIN is wrong or missing, correct it first.',
    );
  }
  const expectedIds =
    subjects.length > 1
      ? []
      : sameSin.filter((other) => other.subjects.length === 0).map(({ id }) => id);
  const all = [...named, ...(await lockAndRead(tx, '$1', [expectedIds]))];
  if (subjects.length === 1 && all.length === 1 && first.sinReview !== null) {
    throw badInput('subjects', 'must also name the student with whom this one is to be merged');
  }
  // The student who had the SIN first stays, since the ministry's facts have gone to them.
  const staying =
    all.find(({ sinReview }) => sinReview === null) ??
    all.find(({ sinReview }) => sinReview === SinReview.LISTED) ??
    first;
  const leaving = all.filter((student) => student !== staying);
  if (leaving.length > 0) auditStudent(tx, 'mergeStudents', staying.id, cause);
  for (const student of leaving) await mergeInto(tx, staying, student, 'merge', cause);
  return staying.id;
}

/**
 * The transaction must have locked both students. The leaving student's held applications are released,
 * unless the staying student is held too.
 */
export async function mergeInto(
  tx: Transaction,
  staying: Student,
  leaving: Student,
  occasion: Occasion,
  cause: Cause,
): Promise<Student> {
  const ids = [staying.id, leaving.id];
  if (staying.sinReview !== SinReview.HELD) await endReview(tx, leaving.id, cause);
  const moveRows = (): void => MOVE_ROWS.forEach((statement) => tx.send(statement, ids));
  await joinStudents(
    tx,
    { stayingId: staying.id, leavingId: leaving.id },
    moveRows,
    occasion,
    cause,
  );
  return { ...staying, subjects: [...staying.subjects, ...leaving.subjects] };
}

/** These run in order. `$1` is the student who stays, and `$2` the one who leaves. */
const MOVE_ROWS = [
  'update aq.sign_ins set student_id = $1 where student_id = $2',
  `update aq.applications
   set student_id = $1,
       sign_ins = (select array_agg(subject) from aq.sign_ins where student_id = $1 having count(*) > 1)
   where student_id = any(array[$1, $2]::bigint[])`,
  `with unneeded as (delete from aq.student_sins where student_id = $2)
   update aq.students set merged_into = $1, sin_review = null, expected_name = null, facts = '{}', facts_set_at = '{}'
   where id = $2 or merged_into = $2`,
];
