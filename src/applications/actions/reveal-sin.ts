import type { DataKey } from '../../auth/data-key.js';
import type { Transaction } from '../../database/transaction.js';
import { badInput } from '../../input/checks.js';
import { holdKey } from '../../students/key-in-force.js';
import { withoutSpacesAndDashes } from '../../students/sin.js';
import type { Action, Case } from '../action.js';

/** Its result is the SIN, or null if there is none. The request is recorded either way. */
export const revealSin: Action<DataKey, object, string | null> = {
  name: 'revealSin',
  description: "an application's SIN, or null if it has none. It is audited.",
  who: ['ministry', 'integration'],
  prepare: (tx, _ids, key) => holdKey(tx, key),
  worksAfterErasure: true,

  async check(tx, one, { reason: note }) {
    const sin = await sinOf(tx, one);
    if (sin && withoutSpacesAndDashes(note ?? '').includes(sin))
      throw badInput('note', 'must not hold the SIN');
  },

  apply: (tx, cases) => Promise.all(cases.map((one) => sinOf(tx, one))),
};

async function sinOf(tx: Transaction, { id, input: key }: Case<DataKey>): Promise<string | null> {
  const [stored] = await tx.query<{ sealed: Buffer }>(
    'select sealed from aq.sins where application_id = $1',
    [id],
  );
  return stored ? key.open(stored.sealed).toString() : null;
}
