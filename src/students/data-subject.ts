import type { DataKey } from '../auth/data-key.js';
import type { Sql } from '../database/connection.js';
import type { SqlValue } from '../database/round-trip.js';
import { numberOf } from '../entities/application-number.js';
import type { Identity } from './erasure/mentions.js';
import { claimantsOf, SinReview, sinsOf, type Student } from './student.js';

/** Everything that is needed to find one student's rows, for an export or an erasure. */
export interface DataSubject {
  student: Student;
  identity: Identity;
  applicationIds: number[];
}

// The statements that erase and export a student share these parameters.
export const PARAMETERS = 'asked as (select $1::bigint[], $2::text[], $3::bigint, $4::text[])';
export const THEIRS = 'application_id = any($1)';
export const THEIR_SUBJECTS = 'any($2)';
/** The student's id, and those of the students who were merged into them. */
export const THEIR_IDS =
  'any($3::bigint || array(select id from aq.students where merged_into = $3))';
export const THEIR_ASSESSMENTS = `array(select id from aq.student_assessments where ${THEIRS})`;
export const THEIR_INSTANCES = `array(select workflow_instance_key from aq.student_assessments where ${THEIRS})`;
export const THEIR_TASKS = `array(select engine_key from aq.tasks where ${THEIRS})`;

/**
 * A message belongs to no application. It is the student's if it reached one of their assessments, or if it
 * contains a text that can mean only them. A key that equals the id of one of their assessments may mean
 * something else, so such a message counts as theirs only once it has expired.
 */
export const THEIR_MESSAGES = `business_ids && ${THEIR_ASSESSMENTS} or correlation_key = any($4)
  or exists (select from unnest($4::text[]) as text where strpos(variables, to_json(text)::text) > 0)
  or expires_at <= now() and correlation_key = any(${THEIR_ASSESSMENTS}::text[])`;

export function parametersOf({ student, identity, applicationIds }: DataSubject): SqlValue[] {
  const { subjects, emails, sins } = identity;
  return [
    applicationIds,
    subjects,
    student.id,
    [...subjects, ...emails, ...sins, ...applicationIds.map(numberOf)],
  ];
}

/** The caller must have called `pinKey`, and locked the student. */
export async function readDataSubject(
  sql: Sql,
  key: DataKey,
  student: Student,
): Promise<DataSubject> {
  const [signIns, applications, sins] = await Promise.all([
    sql.query<{ name: string | null; email: string | null }>(
      `select name, email from aq.sign_ins where student_id = $1
       union select expected_name, null from aq.students where id = $1`,
      [student.id],
    ),
    sql.query<{ id: number }>('select id from aq.applications where student_id = $1 order by id', [
      student.id,
    ]),
    // A SIN that is really another student's is left out, since mentions of it are not about this student.
    sql.query<{ sealed: Buffer }>(
      `select coalesce((select sealed from aq.student_sins where hash = own.hash limit 1),
                       (select sealed from aq.sins where hash = own.hash limit 1)) as sealed
       from (${sinsOf('$1')}) as own
       where not exists (select from (${claimantsOf('own.hash')}) as claimant join aq.students on id = student_id
                         where id <> $1 and ($2 or sin_review is distinct from '${SinReview.HELD}'))`,
      [student.id, student.sinReview === SinReview.HELD],
    ),
  ]);
  const identity = {
    subjects: student.subjects,
    names: signIns.flatMap(({ name }) => name ?? []),
    emails: signIns.flatMap(({ email }) => email ?? []),
    sins: sins.map(({ sealed }) => key.open(sealed).toString()),
  };
  return { student, identity, applicationIds: applications.map(({ id }) => id) };
}
