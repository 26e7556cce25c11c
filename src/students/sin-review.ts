import { holdApplications, releaseApplications } from '../assessments/holds.js';
import { replaceAssessments } from '../assessments/replace-assessments.js';
import {
  lockLiveApplications,
  type LockedApplication,
} from '../assessments/statuses/lock-applications.js';
import type { Cause } from '../auth/cause.js';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import { HistoryKind, Party } from '../entities/action-record.js';
import { ApplicationStatus } from '../entities/application.js';
import { auditStudent, record } from '../records/record.js';
import type { SealedSin } from './sin.js';
import {
  claimantsOf,
  lockByHandle,
  readStudents,
  requireSomeoneElse,
  SinReview,
  sinsOf,
  type Student,
} from './student.js';

export function storeSins(tx: Transaction, sins: (SealedSin & { id: number })[]): void {
  if (sins.length === 0) return;
  tx.send(
    `insert into aq.student_sins
     select id, decode(hash, 'hex'), decode(sealed, 'hex')
     from unnest($1::bigint[], $2::text[], $3::text[]) as given (id, hash, sealed)
     on conflict (student_id) do update set hash = excluded.hash, sealed = excluded.sealed`,
    [sins.map(({ id }) => id), sins.map(({ hash }) => hash), sins.map(({ sealed }) => sealed)],
  );
}

export function setSinReview(tx: Transaction, studentId: number, review: SinReview | null): void {
  tx.send('update aq.students set sin_review = $2 where id = $1', [studentId, review]);
}

/**
 * Puts a student on hold. Each unconfirmed application gets an assessment that waits for the ministry, so
 * that none of their awards can be accepted or confirmed.
 */
export async function holdStudent(tx: Transaction, { id }: Student, cause: Cause): Promise<void> {
  setSinReview(tx, id, SinReview.HELD);
  const live = await lockLiveApplications(tx, [id]);
  holdApplications(tx, live);
  const unconfirmed = live.filter(({ status }) => status !== ApplicationStatus.COMPLETED);
  await replaceAssessments(tx, unconfirmed, 'sinUnderReview', cause);
}

/** Ends a review, and returns the applications that can now go on. */
export async function endReview(
  tx: Transaction,
  studentId: number,
  { actor }: Cause,
): Promise<LockedApplication[]> {
  setSinReview(tx, studentId, null);
  const held = (await lockLiveApplications(tx, [studentId])).filter(({ isHeld }) => isHeld);
  await releaseApplications(tx, held, actor);
  return held;
}

/**
 * Records that the student is not the same person as the other who has their SIN, and ends the review. A
 * repeat changes nothing.
 */
export async function releaseStudent(
  tx: Transaction,
  handle: string,
  cause: Cause,
): Promise<number> {
  const { id, sinReview } = requireSomeoneElse(await lockByHandle(tx, handle), cause);
  if (sinReview === null) return id;
  await refuseOwnSin(tx, id, cause);
  auditStudent(tx, 'releaseStudent', id, cause);
  const entry = {
    kind: HistoryKind.RELEASED,
    party: Party.MINISTRY,
    actor: cause.actor,
    note: cause.reason,
  };
  record(
    tx,
    (await endReview(tx, id, cause)).map(({ id: applicationId }) => ({ ...entry, applicationId })),
  );
  return id;
}

/** Refuses a staff member who has the same SIN as the student, since they may be the same person. */
export async function refuseOwnSin(sql: Sql, studentId: number, cause: Cause): Promise<void> {
  for (const other of await findSameSin(sql, studentId)) requireSomeoneElse(other, cause);
}

/** The other students who have a SIN that this one has given. */
export function findSameSin(sql: Sql, studentId: number): Promise<Student[]> {
  const ids = `array(select student_id from (${sinsOf('$1')}) as own, lateral (${claimantsOf('own.hash')}) as claimant
                     where student_id <> $1)`;
  return readStudents(sql, ids, [studentId]);
}
