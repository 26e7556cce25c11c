import type { DataKey } from '../auth/data-key.js';
import type { Transaction } from '../database/transaction.js';
import { pinKey } from '../students/key-in-force.js';

/** Encrypts and stores the inputs of some items. `stored` is how many items of the batch come before them. */
export function storeInputs(
  tx: Transaction,
  dataKey: DataKey,
  batchId: number,
  stored: number,
  inputs: unknown[],
): void {
  const seal = (input: unknown): string | null =>
    input === undefined
      ? null
      : dataKey.seal(Buffer.from(JSON.stringify(input))).toString('base64');
  tx.send(
    `insert into aq.batch_inputs
     select $1, $2 + place, decode(sealed, 'base64')
     from unnest($3::text[]) with ordinality as given (sealed, place) where sealed is not null`,
    [batchId, stored, inputs.map(seal)],
  );
}

/** Removes the inputs at these positions, and returns them by position. */
export async function takeInputs(
  tx: Transaction,
  dataKey: DataKey,
  batchId: number,
  positions: number[],
): Promise<Map<number, unknown>> {
  const [, rows] = await Promise.all([
    pinKey(tx, dataKey),
    tx.query<{ position: number; sealedInput: Buffer }>(
      'delete from aq.batch_inputs where batch_id = $1 and position = any($2) returning position, sealed_input',
      [batchId, positions],
    ),
  ]);
  return new Map(
    rows.map(({ position, sealedInput }) => [
      position,
      JSON.parse(dataKey.open(sealedInput).toString()),
    ]),
  );
}

export function dropInputs(tx: Transaction, batchId: number): void {
  tx.send('delete from aq.batch_inputs where batch_id = $1', [batchId]);
}
