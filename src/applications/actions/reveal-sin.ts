import type { DataKey } from '../../auth/data-key.js';
import type { Transaction } from '../../database/transaction.js';
import { pinKey } from '../../students/key-in-force.js';
import { refuseSinIn } from '../../students/sin.js';
import type { Action, Case } from '../action.js';

/** Its result is the SIN, or null if there is none. The request is audited either way. */
export const revealSin: Action<DataKey, object, string | null> = {
  name: 'revealSin',
  description: "read an application's SIN, which is null if it has none. The request is audited.",
  who: ['ministry', 'integration'],
  prepare: (tx, _ids, key) => pinKey(tx, key),
  worksAfterErasure: true,

  async check(tx, one, cause) {
    const sin = await sinOf(tx, one);
    if (sin) refuseSinIn(cause, sin);
  },

  apply: (tx, cases) => Promise.all(cases.map((one) => sinOf(tx, one))),
};

/** An application that was submitted with no SIN has its student's. */
async function sinOf(
  tx: Transaction,
  { application, input: key }: Case<DataKey>,
): Promise<string | null> {
  const [stored] = await tx.query<{ sealed: Buffer | null }>(
    `select coalesce((select sealed from aq.sins where application_id = $1),
                     (select sealed from aq.student_sins where student_id = $2)) as sealed`,
    [application.id, application.studentId],
  );
  return stored?.sealed ? key.open(stored.sealed).toString() : null;
}
