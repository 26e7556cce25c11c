import type { DataKey } from '../../auth/data-key.js';
import type { Transaction } from '../../database/transaction.js';
import { HistoryKind } from '../../entities/action-record.js';
import { badInput, checkText } from '../../input/checks.js';
import { checkNote } from '../../records/record.js';
import { erase, lockForErasure, type Erasable } from '../../students/erasure/erase.js';
import { mentionPattern } from '../../students/erasure/mentions.js';
import { idsOf, type Action } from '../action.js';
import { closePendingAppeals } from '../appeals.js';
import { causeOf, runActionOnAll, type Taker } from '../run-action.js';

/** It is taken on all of one student's applications together, through `eraseAllOf`. */
export const eraseStudent: Action<Erasable> = {
  name: 'eraseStudent',
  description:
    'remove for good all that names or describes a student, whose assessments must have ended. Returns the number of applications that it reached.',
  who: ['ministry'],

  check(_tx, { input }, { reason: note }) {
    const pattern = mentionPattern(input.identity);
    if (pattern && new RegExp(pattern).test(note ?? '')) {
      throw badInput(
        'note',
        'is kept, so it must not name the student; give a case number instead',
      );
    }
  },

  async apply(tx, cases) {
    await closePendingAppeals(tx, idsOf(cases));
    for (const student of new Set(cases.map(({ input }) => input))) await erase(tx, student);
  },

  history: () => ({ kind: HistoryKind.ERASED }),
};

/** Returns how many applications the student had. */
export async function eraseAllOf(
  tx: Transaction,
  taker: Taker,
  key: DataKey,
  subject: string,
): Promise<number> {
  checkText('student', subject);
  checkNote(causeOf(taker));
  const student = await lockForErasure(tx, key, subject);
  const orders = student.applicationIds.map((id) => ({ id, input: student }));
  return (await runActionOnAll(tx, eraseStudent, taker, orders)).length;
}
