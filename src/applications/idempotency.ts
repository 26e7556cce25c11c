import { createHash } from 'node:crypto';
import type { Caller } from '../auth/caller.js';
import type { DataKey } from '../auth/data-key.js';
import { checkName } from '../checks.js';
import type { Transaction } from '../database/transaction.js';
import { Refusal } from '../errors.js';
import { canonicalJson } from '../json.js';
import { holdKey } from './personal-data/key-in-force.js';

/** Who asks for something to be created, and the key that makes asking again safe. */
export interface Request {
  caller: Caller;
  dataKey: DataKey;
  idempotencyKey?: string | null | undefined;
}

const THE_KEY = 'subject = $1 and operation = $2 and key = $3';

/** Runs `create` unless this key has already done so, and returns the id of what was created. */
export async function once(
  tx: Transaction,
  { caller, dataKey, idempotencyKey }: Request,
  operation: string,
  content: unknown,
  create: () => Promise<number>,
): Promise<number> {
  if (idempotencyKey === undefined || idempotencyKey === null) return create();
  checkName('idempotencyKey', idempotencyKey);
  const key = [caller.subject, operation, idempotencyKey];
  // It is stored encrypted, because content such as a SIN could be found by trying every value.
  const fingerprint = createHash('sha256').update(canonicalJson(content)).digest();
  await holdKey(tx, dataKey);
  // The insert waits for a rival with the same key, and the read after it sees what that committed.
  tx.send('insert into aq.idempotency_keys values ($1, $2, $3, $4) on conflict do nothing', [
    ...key,
    dataKey.seal(fingerprint),
  ]);
  const [stored] = await tx.query<{ sealedFingerprint: Buffer; resultId: number | null }>(
    `select sealed_fingerprint, result_id from aq.idempotency_keys where ${THE_KEY}`,
    key,
  );
  if (!stored || !dataKey.open(stored.sealedFingerprint).equals(fingerprint)) {
    throw new Refusal('CONFLICT', 'This idempotencyKey was already used with other content.', {
      details: { existingId: stored?.resultId?.toString() },
    });
  }
  if (stored.resultId !== null) return stored.resultId;
  const id = await create();
  tx.send(`update aq.idempotency_keys set result_id = $4 where ${THE_KEY}`, [...key, id]);
  return id;
}
