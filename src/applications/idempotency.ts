import { createHash } from 'node:crypto';
import type { Caller } from '../auth/caller.js';
import { checkName } from '../checks.js';
import type { Transaction } from '../database/transaction.js';
import { Refusal } from '../errors.js';
import { canonicalJson } from '../json.js';

/** Who asks for something to be created, and the key that makes asking again safe. */
export interface Request {
  caller: Caller;
  idempotencyKey?: string | null | undefined;
}

const THE_KEY = 'subject = $1 and operation = $2 and key = $3';

/** Runs `create` unless this key has already done so, and returns the id of what was created. */
export async function once(
  tx: Transaction,
  { caller, idempotencyKey }: Request,
  operation: string,
  content: unknown,
  create: () => Promise<number>,
): Promise<number> {
  if (idempotencyKey === undefined || idempotencyKey === null) return create();
  checkName('idempotencyKey', idempotencyKey);
  const key = [caller.subject, operation, idempotencyKey];
  const fingerprint = createHash('sha256').update(canonicalJson(content)).digest();
  // The insert waits for a rival with the same key, and the read after it sees what that committed.
  tx.send('insert into aq.idempotency_keys values ($1, $2, $3, $4) on conflict do nothing', [
    ...key,
    fingerprint,
  ]);
  const [stored] = await tx.query<{ fingerprint: Buffer; resultId: number | null }>(
    `select fingerprint, result_id from aq.idempotency_keys where ${THE_KEY}`,
    key,
  );
  if (!stored?.fingerprint.equals(fingerprint)) {
    throw new Refusal('CONFLICT', 'This idempotencyKey was already used with other content.');
  }
  if (stored.resultId !== null) return stored.resultId;
  const id = await create();
  tx.send(`update aq.idempotency_keys set result_id = $4 where ${THE_KEY}`, [...key, id]);
  return id;
}
