import { lockStudents } from '../assessments/statuses/lock-students.js';
import { notFound, onlyAStudent } from '../auth/access.js';
import type { Cause } from '../auth/cause.js';
import type { DataKey } from '../auth/data-key.js';
import { takeAdvisoryLock, type Locking } from '../database/advisory-lock.js';
import type { Sql } from '../database/connection.js';
import type { SqlValue } from '../database/round-trip.js';
import type { Transaction } from '../database/transaction.js';
import { checkText } from '../input/checks.js';
import { audit, auditStudent } from '../records/record.js';
import { groupBy } from '../values/group-by.js';
import { pinKey } from './key-in-force.js';
import { sealSin, sinLock, type SealedSin } from './sin.js';

/** Why the ministry must look at a student's SIN. */
export enum SinReview {
  /** They gave a SIN that was already another student's. Nothing of theirs is assessed meanwhile. */
  HELD = 'HELD',
  /** An upgrade found that their SIN is also another student's. Their assessments go on meanwhile. */
  LISTED = 'LISTED',
}

/** One person. */
export interface Student {
  id: number;
  /** Every sign-in, in alphabetical order. Someone of whom the ministry has only facts has none. */
  subjects: string[];
  name: string | null;
  sinHash: Buffer | null;
  sinReview: SinReview | null;
}

/** SQL for the columns of a Student, of the row `student`. */
export const STUDENT_COLUMNS = `student.id, sin_review,
  (select coalesce(json_agg(subject order by subject), '[]') from aq.sign_ins
   where student_id = student.id) as subjects,
  coalesce((select name from aq.sign_ins where student_id = student.id and name is not null
            order by issued_at desc limit 1), expected_name) as name,
  (select hash from aq.student_sins where student_id = student.id) as sin_hash`;

/**
 * SQL for the ids of a SIN's claimants: the students who have it, as their own or on a stored application.
 * `hash` is SQL for the SIN's hash.
 */
export function claimantsOf(hash: string): string {
  return `select student_id from aq.student_sins where hash = ${hash}
          union select (select student_id from aq.applications where id = application_id)
                from aq.sins where hash = ${hash}`;
}

/** SQL for the hashes of every SIN that a student has given. */
export function sinsOf(studentId: string): string {
  return `select hash from aq.student_sins where student_id = ${studentId}
          union select hash from aq.sins
                where application_id = any(array(select id from aq.applications where student_id = ${studentId}))`;
}

/** Reads students, oldest first. `ids` is SQL for an array of their ids. */
export function readStudents(sql: Sql, ids: string, values: SqlValue[]): Promise<Student[]> {
  return sql.query(
    `select ${STUDENT_COLUMNS} from aq.students as student
     where id = any(${ids}) and merged_into is null and erased_on is null order by id`,
    values,
  );
}

/** Like `readStudents`, but locks the students first. */
export async function lockAndRead(
  tx: Transaction,
  ids: string,
  values: SqlValue[],
): Promise<Student[]> {
  const [, students] = await Promise.all([
    lockStudents(tx, ids, values),
    readStudents(tx, ids, values),
  ]);
  return students;
}

export const WITH_SUBJECTS = 'array(select student_id from aq.sign_ins where subject = any($1))';

// A handle by id is passed in the same argument as a subject, so it has a form that no identity provider
// would give to a subject.
const HANDLE = /^person-by-id:(\d{1,15})$/;

/** What a mutation's argument `student` takes: a sign-in, or for someone who has none, their id. */
export function handleOf({ id, subjects }: Pick<Student, 'id' | 'subjects'>): string {
  return subjects[0] ?? `person-by-id:${id}`;
}

export function idOfHandle(handle: string): number | undefined {
  const id = HANDLE.exec(handle)?.[1];
  return id === undefined ? undefined : Number(id);
}

export function isHandleById(handle: string): boolean {
  return HANDLE.test(handle);
}

/** The audit and links keep the id that a student had before a merge, so that id still finds them. */
const WITH_HANDLE = `array[coalesce((select student_id from aq.sign_ins where subject = $1),
                                   (select coalesce(merged_into, id) from aq.students where id = $2))]`;

function valuesOfHandle(handle: string): SqlValue[] {
  checkText('student', handle);
  return [handle, idOfHandle(handle) ?? null];
}

export async function findByHandle(sql: Sql, handle: string): Promise<Student | undefined> {
  return (await readStudents(sql, WITH_HANDLE, valuesOfHandle(handle)))[0];
}

export async function lockByHandle(tx: Transaction, handle: string): Promise<Student | undefined> {
  return (await lockAndRead(tx, WITH_HANDLE, valuesOfHandle(handle)))[0];
}

/**
 * Locks the students who have the SIN, and the SIN itself, so that nobody else can be given it meanwhile. The
 * caller must have called `pinKey`.
 */
export async function lockClaimants(tx: Transaction, sin: SealedSin): Promise<Student[]> {
  return (await findClaimants(tx, [sin], 'locked'))[0] ?? [];
}

const CLAIMANTS = `select place, student_id from unnest($1::text[]) with ordinality as asked (sin, place),
                   lateral (${claimantsOf("decode(sin, 'hex')")}) as claimant`;

/** For each SIN, the students who have it, oldest first. */
export async function findClaimants(
  tx: Transaction,
  sins: SealedSin[],
  how: Locking,
): Promise<Student[][]> {
  if (how === 'locked') takeAdvisoryLock(tx, ...sins.map(sinLock));
  const values = [sins.map(({ hash }) => hash)];
  const [students, claimants] = await Promise.all([
    (how === 'locked' ? lockAndRead : readStudents)(
      tx,
      `array(select student_id from (${CLAIMANTS}) as all_claimants)`,
      values,
    ),
    tx.query<{ place: number; studentId: number }>(`${CLAIMANTS} order by student_id`, values),
  ]);
  const byId = new Map(students.map((student) => [student.id, student]));
  const ofSin = groupBy(claimants, ({ place }) => place);
  return sins.map((_, index) =>
    (ofSin.get(index + 1) ?? []).flatMap(({ studentId }) => byId.get(studentId) ?? []),
  );
}

/** The search is audited whether or not it finds anyone. */
export async function findBySin(
  tx: Transaction,
  key: DataKey,
  sin: string,
  cause: Cause,
): Promise<Student | undefined> {
  const sealed = sealSin(key, 'sin', sin);
  await pinKey(tx, key);
  const claimants = await lockClaimants(tx, sealed);
  const student = claimants.find(({ sinReview }) => sinReview === null) ?? claimants[0];
  if (student) auditStudent(tx, 'searchBySin', student.id, cause);
  else audit(tx, 'searchBySin', null, cause);
  return student;
}

/**
 * Refuses an unknown student, and a student who is the actor. Every staff operation on a student calls this,
 * since nobody may act as staff on their own case.
 */
export function requireSomeoneElse(student: Student | undefined, { actor }: Cause): Student {
  if (!student) throw notFound('student');
  if (student.subjects.includes(actor)) throw onlyAStudent();
  return student;
}
