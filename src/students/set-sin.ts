import type { Caller } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import type { DataKey } from '../auth/data-key.js';
import type { Transaction } from '../database/transaction.js';
import { auditStudent } from '../records/record.js';
import { admit, identify, refuseOtherSin } from './identify.js';
import { pinKey } from './key-in-force.js';
import { mergeInto } from './merge-students.js';
import { endReview, holdStudent, refuseOwnSin, storeSins } from './sin-review.js';
import { refuseSinIn, sealSin } from './sin.js';
import { lockByHandle, lockClaimants, requireSomeoneElse, SinReview, sinsOf } from './student.js';

/** A student gives their own SIN. Giving the same again changes nothing. Returns their id. */
export async function setSin(
  tx: Transaction,
  key: DataKey,
  caller: Caller,
  given: string,
): Promise<number> {
  const sin = sealSin(key, 'sin', given);
  const [, identified] = await Promise.all([pinKey(tx, key), identify(tx, [{ caller, sin }])]);
  for (const one of identified) refuseOtherSin(one, 'sin');
  const [student] = await admit(tx, identified);
  return student?.id ?? 0;
}

/**
 * Replaces a student's SIN, on their applications too, and returns the student's id. The ministry has checked
 * who they are, so they get any facts that wait for the SIN. If the SIN is another student's, they are held.
 */
export async function correctSin(
  tx: Transaction,
  key: DataKey,
  handle: string,
  given: string,
  cause: Cause,
): Promise<number> {
  const sin = sealSin(key, 'sin', given);
  refuseSinIn(cause, given);
  await pinKey(tx, key);
  const claimants = await lockClaimants(tx, sin);
  const student = requireSomeoneElse(await lockByHandle(tx, handle), cause);
  await refuseOwnSin(tx, student.id, cause);
  // A stored application may have another SIN than its student's own.
  const stored = await tx.query<{ hash: Buffer }>(sinsOf('$1'), [student.id]);
  if (stored.length === 1 && stored[0]?.hash.toString('hex') === sin.hash) return student.id;
  const isAlreadyTheirs = student.sinHash?.toString('hex') === sin.hash;
  // If the SIN is this student's already, a LISTED student gave it later, and so is not its owner.
  const [owner, another] = claimants.filter(
    ({ id, sinReview }) =>
      id !== student.id && (isAlreadyTheirs ? sinReview === null : sinReview !== SinReview.HELD),
  );
  auditStudent(tx, 'correctSin', student.id, cause);
  storeSins(tx, [{ id: student.id, ...sin }]);
  tx.send(
    `update aq.sins set hash = decode($2, 'hex'), sealed = decode($3, 'hex')
     where application_id = any(array(select id from aq.applications where student_id = $1))`,
    [student.id, sin.hash, sin.sealed],
  );
  if (owner && !another && owner.subjects.length === 0)
    return (await mergeInto(tx, owner, student, 'newFacts', cause)).id;
  if (!owner) await endReview(tx, student.id, cause);
  else if (student.sinReview !== SinReview.HELD) await holdStudent(tx, student, cause);
  return student.id;
}
