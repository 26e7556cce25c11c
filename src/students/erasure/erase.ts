import { UNFINISHED } from '../../assessments/statuses/moves.js';
import type { Transaction } from '../../database/transaction.js';
import { numberOf } from '../../entities/application-number.js';
import { BatchKind } from '../../entities/batch.js';
import { requireFinished } from '../../entities/unfinished-batches.js';
import { Refusal } from '../../errors/errors.js';
import { PARAMETERS, parametersOf, type DataSubject } from '../data-subject.js';
import { eraseResults } from './erase-results.js';
import { announceErasure } from './erasure-news.js';
import { ERASURES } from './erasures.js';
import { ERASE_MENTIONS, mentionPattern } from './mentions.js';

/**
 * Removes all that names or describes a student. The transaction must have locked the student
 * and their applications.
 */
export async function erase(tx: Transaction, person: DataSubject): Promise<void> {
  await refuseWorkUnderWay(tx, person.applicationIds);
  await eraseResults(tx, person.applicationIds);
  const values = parametersOf(person);
  for (const statement of ERASURES) tx.send(`with ${PARAMETERS} ${statement}`, values);
  const pattern = mentionPattern(person.identity);
  if (pattern) for (const statement of ERASE_MENTIONS) tx.send(statement, [pattern]);
  announceErasure(tx, person.student.id);
}

/** Work that is under way has the student's answers in memory, and would write them back. */
async function refuseWorkUnderWay(tx: Transaction, ids: number[]): Promise<void> {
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
  // An import's waiting rows are encrypted, so any of them might be this student's, and store them again.
  await requireFinished(
    tx,
    [BatchKind.APPLICATIONS, BatchKind.FACTS],
    "importing rows that may be this student's",
  );
}
