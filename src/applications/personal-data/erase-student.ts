import { UNFINISHED } from '../../assessments/statuses/moves.js';
import type { Cause } from '../../auth/cause.js';
import type { DataKey } from '../../auth/data-key.js';
import { audit, checkNote } from '../../cluster/audit.js';
import type { Transaction } from '../../database/transaction.js';
import { numberOf } from '../../entities/application-number.js';
import { Refusal } from '../../errors/errors.js';
import { badInput, checkText } from '../../input/checks.js';
import { ERASE_MENTIONS, ERASE_MESSAGES, ERASURES } from './erasures.js';
import { holdKey } from './key-in-force.js';

/** A shorter subject or name would be found in a note by chance. */
const SHORTEST_NAME = 4;

interface Owned {
  id: number;
  studentNumber: string | null;
  sealed: Buffer | null;
}

/** Removes all that names or describes a student, and returns how many applications they had. */
export async function eraseStudent(
  tx: Transaction,
  key: DataKey,
  student: string,
  cause: Cause,
): Promise<number> {
  checkText('student', student);
  checkNote(cause);
  await holdKey(tx, key);
  // A submission takes these locks in the same order, so it comes wholly before or wholly after.
  tx.send('select from aq.student_years where student = $1 order by program_year for update', [
    student,
  ]);
  const [profile] = await tx.query<{ name: string | null; email: string | null }>(
    'select name, email from aq.students where subject = $1 for update',
    [student],
  );
  const applications = await tx.query<Owned>(
    `select id, student_number, (select sealed from aq.sins where application_id = id)
     from aq.applications where student = $1 order by id for no key update`,
    [student],
  );
  const ids = applications.map(({ id }) => id);
  if (ids.length === 0) return 0;
  await requireRest(tx, ids);

  const sins = applications.map(({ sealed }) => sealed && key.open(sealed).toString());
  const identifiers = [student, profile?.email, ...sins];
  const numbers = applications.map(({ studentNumber }) => studentNumber);
  const names = [...identifiers, profile?.name, ...numbers].filter(
    (name): name is string => typeof name === 'string' && name.length >= SHORTEST_NAME,
  );
  refuseNamesIn(cause, names);

  const keys = [...identifiers, ...ids.map(numberOf)].filter((each) => typeof each === 'string');
  tx.send(ERASE_MESSAGES, [ids, keys]);
  for (const statement of ERASE_MENTIONS) tx.send(statement, [names]);
  for (const statement of ERASURES) {
    tx.send(`with asked as (select $1::bigint[], $2::text) ${statement}`, [ids, student]);
  }
  audit(
    tx,
    'eraseStudent',
    ids.length === 1 ? '1 application' : `${ids.length} applications`,
    cause,
  );
  return ids.length;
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

function refuseNamesIn({ reason }: Cause, names: string[]): void {
  const note = reason?.toLowerCase() ?? '';
  if (names.some((name) => note.includes(name.toLowerCase())))
    throw badInput('note', 'is kept, so it must not name the student; give a case number instead');
}
