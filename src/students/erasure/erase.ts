import { UNFINISHED } from '../../assessments/statuses/moves.js';
import type { DataKey } from '../../auth/data-key.js';
import type { Transaction } from '../../database/transaction.js';
import { numberOf } from '../../entities/application-number.js';
import { Refusal } from '../../errors/errors.js';
import { holdKey } from '../key-in-force.js';
import { eraseResults } from './erase-results.js';
import { ERASE_MESSAGES, ERASURES } from './erasures.js';
import { ERASE_MENTIONS, mentionPattern, type Identity } from './mentions.js';

export interface Erasable {
  identity: Identity;
  applicationIds: number[];
}

/** A submission takes these locks in the same order, so it comes wholly before an erasure or wholly after. */
export async function lockForErasure(
  tx: Transaction,
  key: DataKey,
  subject: string,
): Promise<Erasable> {
  await holdKey(tx, key);
  tx.send('select from aq.student_years where student = $1 order by program_year for update', [
    subject,
  ]);
  const [[profile], applications, sins] = await Promise.all([
    tx.query<Identity>('select name, email from aq.students where subject = $1 for update', [
      subject,
    ]),
    tx.query<{ id: number }>('select id from aq.applications where student = $1', [subject]),
    // A student can type someone else's SIN, which must not be erased with them.
    tx.query<{ sealed: Buffer }>(
      `select sealed from aq.sins as own join aq.applications on id = application_id
       where student = $1 and not exists (
         select from aq.sins join aq.applications on id = application_id where hash = own.hash and student <> $1)`,
      [subject],
    ),
  ]);
  const { name = null, email = null } = profile ?? {};
  return {
    identity: { subject, name, email, sins: sins.map(({ sealed }) => key.open(sealed).toString()) },
    applicationIds: applications.map(({ id }) => id),
  };
}

/** Removes all that names or describes a student. The transaction holds their applications. */
export async function erase(
  tx: Transaction,
  { identity, applicationIds: ids }: Erasable,
): Promise<void> {
  await requireRest(tx, ids);
  await eraseResults(tx, ids);
  const { subject, email, sins } = identity;
  tx.send(ERASE_MESSAGES, [
    ids,
    [subject, ...(email ? [email] : []), ...sins, ...ids.map(numberOf)],
  ]);
  for (const statement of ERASURES) {
    tx.send(`with asked as (select $1::bigint[], $2::text) ${statement}`, [ids, subject]);
  }
  const pattern = mentionPattern(identity);
  if (pattern) for (const statement of ERASE_MENTIONS) tx.send(statement, [pattern]);
}

/** Work that is under way holds answers in memory, and would write them back. */
async function requireRest(tx: Transaction, ids: number[]): Promise<void> {
  const [busy] = await tx.query<{ applicationId: number }>(
    `select application_id from aq.student_assessments
     where application_id = any($1) and student_assessment_status = any($2)
     union all
     select application_id from aq.student_assessments as assessment
     join aq.workflow_instances on business_id = assessment.id and status = 'active'
     where application_id = any($1)`,
    [ids, UNFINISHED],
  );
  if (busy) {
    throw new Refusal(
      'INVALID_STATE',
      `An assessment of application ${numberOf(busy.applicationId)} has not ended. Let it finish, or cancel it.`,
    );
  }
  const [preview] = await tx.query<{ id: number }>(
    `select id from aq.policy_previews where finished_on is null and program_year in (
       select program_year from aq.applications join aq.offerings on offerings.id = offering_id
       where applications.id = any($1))`,
    [ids],
  );
  if (preview) {
    throw new Refusal(
      'INVALID_STATE',
      `Preview ${preview.id} is reading this student's year. Let it finish, or cancel it.`,
    );
  }
}
