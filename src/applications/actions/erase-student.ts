import type { DataKey } from '../../auth/data-key.js';
import type { Transaction } from '../../database/transaction.js';
import { HistoryKind } from '../../entities/action-record.js';
import { badInput } from '../../input/checks.js';
import { auditStudent, checkNote } from '../../records/record.js';
import { erase } from '../../students/erasure/erase.js';
import { mentionPattern } from '../../students/erasure/mentions.js';
import { readHolder, type Holder } from '../../students/holdings.js';
import { holdKey } from '../../students/key-in-force.js';
import { lockByHandle, requireSomeoneElse } from '../../students/student.js';
import { idsOf, type Action } from '../action.js';
import { closePendingAppeals } from '../appeals.js';
import { causeOf, runActionOnAll, type Taker } from '../run-action.js';

/** It is taken on all of one student's applications together, through `eraseAllOf`. */
export const eraseStudent: Action<Holder> = {
  name: 'eraseStudent',
  description:
    'remove for good all that names or describes a student, under all their sign-ins. Their assessments must have ended. Returns the number of applications that it reached.',
  who: ['ministry'],

  async apply(tx, cases) {
    await closePendingAppeals(tx, idsOf(cases));
    for (const holder of new Set(cases.map(({ input }) => input))) await erase(tx, holder);
  },

  history: () => ({ kind: HistoryKind.ERASED }),
};

/** Returns how many applications the student had, or undefined if there is no such student. */
export async function eraseAllOf(
  tx: Transaction,
  taker: Taker,
  key: DataKey,
  handle: string,
): Promise<number | undefined> {
  const cause = causeOf(taker);
  checkNote(cause);
  await holdKey(tx, key);
  const student = await lockByHandle(tx, handle);
  if (!student) return undefined;
  const holder = await readHolder(tx, key, requireSomeoneElse(student, cause));
  const pattern = mentionPattern(holder.identity);
  if (pattern && new RegExp(pattern).test(cause.reason ?? '')) {
    throw badInput('note', 'is kept, so it must not name the student; give a case number instead');
  }
  const orders = holder.applicationIds.map((id) => ({ id, input: holder }));
  if (orders.length > 0) return (await runActionOnAll(tx, eraseStudent, taker, orders)).length;
  await erase(tx, holder);
  auditStudent(tx, eraseStudent.name, student.id, cause);
  return 0;
}
