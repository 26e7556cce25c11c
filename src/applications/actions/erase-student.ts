import { declineReasonIn } from '../../assessments/decline.js';
import { standingAward } from '../../assessments/standing-award.js';
import type { DataKey } from '../../auth/data-key.js';
import type { Sql } from '../../database/connection.js';
import type { Transaction } from '../../database/transaction.js';
import { HistoryKind } from '../../entities/action-record.js';
import { numberOf } from '../../entities/application-number.js';
import { ApplicationStatus } from '../../entities/application.js';
import { Refusal } from '../../errors/errors.js';
import { badInput } from '../../input/checks.js';
import { auditStudent, checkNote } from '../../records/record.js';
import { erase } from '../../students/erasure/erase.js';
import { mentionPattern } from '../../students/erasure/mentions.js';
import { readDataSubject, type DataSubject } from '../../students/data-subject.js';
import { pinKey } from '../../students/key-in-force.js';
import { lockByHandle, requireSomeoneElse } from '../../students/student.js';
import type { Json } from '../../values/json.js';
import { idsOf, type Action } from '../action.js';
import { closePendingAppeals } from '../appeals.js';
import { canTakeApplications, readOfferings } from '../offering-of.js';
import { causeOf, runActionOnAll, type Taker } from '../run-action.js';

/** `eraseAllOf` takes this action on all of one student's applications together. */
export const eraseStudent: Action<DataSubject> = {
  name: 'eraseStudent',
  description:
    'permanently remove all that names or describes a student, under all their sign-ins. ' +
    'Their assessments must have ended. Returns the number of applications that were erased.',
  who: ['ministry'],
  findObstacles: findAwardsThatCouldBeDoubled,

  async apply(tx, cases) {
    await closePendingAppeals(tx, idsOf(cases));
    for (const person of new Set(cases.map(({ input }) => input))) await erase(tx, person);
  },

  history: () => ({ kind: HistoryKind.ERASED }),
};

/** Returns how many applications the student had, or undefined if there is no such student. */
export async function eraseAllOf(
  tx: Transaction,
  taker: Taker,
  key: DataKey,
  handle: string,
  action = eraseStudent,
): Promise<number | undefined> {
  const cause = causeOf(taker);
  checkNote(cause);
  await pinKey(tx, key);
  const student = await lockByHandle(tx, handle);
  if (!student) return undefined;
  const person = await readDataSubject(tx, key, requireSomeoneElse(student, cause));
  const pattern = mentionPattern(person.identity);
  if (pattern && new RegExp(pattern).test(cause.reason ?? '')) {
    throw badInput('note', 'is kept, so it must not name the student; give a case number instead');
  }
  const orders = person.applicationIds.map((id) => ({ id, input: person }));
  if (orders.length > 0) return (await runActionOnAll(tx, action, taker, orders)).length;
  await erase(tx, person);
  auditStudent(tx, eraseStudent.name, student.id, cause);
  return 0;
}

/**
 * An erased student who applies again starts as someone new, so their earlier award would count towards no
 * limit and they could be paid twice.
 */
async function findAwardsThatCouldBeDoubled(
  sql: Sql,
  ids: number[],
): Promise<Map<number, Refusal>> {
  const awards = await sql.query<{
    id: number;
    offeringId: number;
    status: ApplicationStatus;
    declineReason: Json;
  }>(
    `select id, offering_id, application_status as status, result -> 'declineReason' as decline_reason
     from aq.applications, lateral ${standingAward('applications.id', 'result')} as award
     where id = any($1) and application_status <> 'Cancelled'`,
    [ids],
  );
  const offerings = await readOfferings(
    sql,
    awards.map(({ offeringId }) => offeringId),
  );
  const refusals = new Map<number, Refusal>();
  for (const { id, offeringId, status, declineReason } of awards) {
    const year = offerings.get(offeringId)?.policy;
    if (!year || !canTakeApplications(year) || declineReasonIn({ declineReason }) !== null)
      continue;
    const remedy =
      status === ApplicationStatus.COMPLETED
        ? 'void the award if it is wrong'
        : 'cancel the application';
    const message =
      `Application ${numberOf(id)} has a live award in the year ${year.programYear}, which still takes applications, ` +
      `so the student could apply again and be paid twice. Wait until the year is closed, or ${remedy}.`;
    refusals.set(id, new Refusal('INVALID_STATE', message));
  }
  return refusals;
}
