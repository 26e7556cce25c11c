import type { Caller } from '../auth/caller.js';
import { takeAdvisoryLock, type Locking } from '../database/advisory-lock.js';
import { conflict } from '../database/outage.js';
import type { Transaction } from '../database/transaction.js';
import { Refusal } from '../errors/errors.js';
import { mergeInto } from './merge-students.js';
import { hasEveryWord } from '../values/names.js';
import { addSignIns, refreshSignIns } from './profiles.js';
import { holdStudent, storeSins } from './sin-review.js';
import { sinLock, type SealedSin } from './sin.js';
import { claimantsOf, lockAndRead, readStudents, SinReview, type Student } from './student.js';

/** Someone who is applying or giving a SIN. */
export interface Arrival {
  caller: Pick<Caller, 'subject' | 'profile'>;
  sin: SealedSin | undefined;
}

/** What is stored about an arrival. */
export interface Identified extends Arrival {
  /** Undefined if the sign-in is new. */
  student: Student | undefined;
  /** The other students who have the SIN. */
  claimants: Student[];
  /** An unused id, in case a new student must be created. */
  spareId: number;
}

/** The student that an arrival has turned out to be. */
export type Admitted = Pick<Student, 'id' | 'subjects' | 'sinReview'>;

const ASKED = `
  select (select student_id from aq.sign_ins where subject = who) as student_id,
         case when sin is not null then array(${claimantsOf("decode(sin, 'hex')")}) end as claimant_ids
  from unnest($1::text[], $2::text[]) as asked (who, sin)`;
const CONCERNED = `array(select unnest(claimant_ids || student_id) from (${ASKED}) as asked)`;
const WHO_IS_WHO = `
  select student_id, to_json(claimant_ids) as claimant_ids,
         case when student_id is null then nextval('aq.students_id_seq') end as spare_id
  from (${ASKED}) as asked`;

/** Finds out who each arrival is, in one round trip. If any has a SIN, the caller must call `pinKey`. */
export async function identify(
  tx: Transaction,
  arrivals: Arrival[],
  how: Locking = 'locked',
): Promise<Identified[]> {
  if (how === 'locked')
    takeAdvisoryLock(tx, ...arrivals.flatMap(({ sin }) => (sin ? sinLock(sin) : [])));
  const values = [
    arrivals.map(({ caller }) => caller.subject),
    arrivals.map(({ sin }) => sin?.hash ?? null),
  ];
  const [students, rows] = await Promise.all([
    (how === 'locked' ? lockAndRead : readStudents)(tx, CONCERNED, values),
    tx.query<{ studentId: number | null; claimantIds: number[] | null; spareId: number }>(
      WHO_IS_WHO,
      values,
    ),
  ]);
  const byId = new Map(students.map((student) => [student.id, student]));
  return arrivals.map(({ caller, sin }, index) => {
    const { studentId, claimantIds, spareId = 0 } = rows[index] ?? {};
    const student = byId.get(studentId ?? 0);
    if (studentId && !student) throw conflict('The sign-in was added meanwhile.');
    const claimants = (claimantIds ?? []).flatMap((id) =>
      id === studentId ? [] : (byId.get(id) ?? []),
    );
    return { caller, sin, student, claimants, spareId };
  });
}

/** The first SIN that a student gives stays theirs. */
export function refuseOtherSin({ student, sin }: Identified, argument: string): void {
  if (!sin || !student?.sinHash || student.sinHash.toString('hex') === sin.hash) return;
  throw new Refusal(
    'CONFLICT',
    'This is not the SIN that you gave before. You need not give it again. If the first was wrong, ask the ministry to correct it.',
    { details: { argument, fault: 'is not the SIN that you gave before' } },
  );
}

/**
 * Stores each new sign-in and each first SIN. A SIN may bring facts that were waiting for it, or put the
 * student on hold. Only a stored student who gives a SIN that is also stored costs a further round trip.
 */
export async function admit(tx: Transaction, identified: Identified[]): Promise<Admitted[]> {
  const admitted: Admitted[] = [];
  const newcomers: (Identified & { as: Admitted })[] = [];
  for (const one of identified) {
    const as = one.student ? await giveFirstSin(tx, one, one.student) : placeNewcomer(one);
    if (!one.student) newcomers.push({ ...one, as });
    admitted.push(as);
  }
  // The ministry may have stored the sign-in, with no name or address, after this token's first visit.
  refreshSignIns(
    tx,
    identified.flatMap(({ student, caller }) => (student && caller.profile ? caller : [])),
  );
  if (newcomers.length === 0) return admitted;
  const created = newcomers.filter(({ as, spareId }) => as.id === spareId);
  tx.send(
    'insert into aq.students (id, sin_review) select * from unnest($1::bigint[], $2::text[])',
    [created.map(({ as }) => as.id), created.map(({ as }) => as.sinReview)],
  );
  storeSins(
    tx,
    created.flatMap(({ as, sin }) => (sin ? { id: as.id, ...sin } : [])),
  );
  addSignIns(
    tx,
    newcomers.map(({ caller }) => caller),
    newcomers.map(({ as }) => as.id),
  );
  return admitted;
}

/** Whether the arrival is held, or `admit` would hold them. */
export function wouldBeHeld({ caller, sin, student, claimants }: Identified): boolean {
  if (student?.sinReview === SinReview.HELD) return true;
  const name = caller.profile?.name ?? student?.name;
  return !!sin && !student?.sinHash && isTaken(claimants) && !findExpected(claimants, name);
}

function placeNewcomer({ caller, claimants, spareId }: Identified): Admitted {
  const expected = findExpected(claimants, caller.profile?.name);
  const sinReview = !expected && isTaken(claimants) ? SinReview.HELD : null;
  return { id: expected?.id ?? spareId, subjects: [caller.subject], sinReview };
}

async function giveFirstSin(
  tx: Transaction,
  { caller, sin, claimants }: Identified,
  student: Student,
): Promise<Admitted> {
  if (!sin || student.sinHash) return student;
  const cause = { actor: caller.subject };
  storeSins(tx, [{ id: student.id, ...sin }]);
  const expected = findExpected(claimants, caller.profile?.name ?? student.name);
  if (expected) return mergeInto(tx, expected, student, 'newFacts', cause);
  if (!isTaken(claimants)) return student;
  await holdStudent(tx, student, cause);
  return { ...student, sinReview: SinReview.HELD };
}

/** A held student does not count, or a stranger who typed the SIN could put its real owner on hold. */
function isTaken(claimants: Student[]): boolean {
  return claimants.some(({ sinReview }) => sinReview !== SinReview.HELD);
}

/**
 * The student with no sign-in whom the ministry's facts created for this SIN, if the name matches and
 * nobody else has the SIN.
 */
function findExpected(claimants: Student[], name: string | null | undefined): Student | undefined {
  const [only, another] = claimants.filter(({ sinReview }) => sinReview !== SinReview.HELD);
  const isExpected =
    only && !another && only.subjects.length === 0 && hasEveryWord(name ?? '', only.name ?? '');
  return isExpected ? only : undefined;
}
