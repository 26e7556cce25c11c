import { createHash } from 'node:crypto';
import type { Actor } from '../auth/caller.js';
import type { DataKey } from '../auth/data-key.js';
import { takeAdvisoryLock } from '../database/advisory-lock.js';
import type { Transaction } from '../database/transaction.js';
import { Refusal } from '../errors/errors.js';
import { checkName } from '../input/checks.js';
import { pinKey } from '../students/key-in-force.js';
import { canonicalJson } from '../values/json.js';

/** Who asks for something to be created, and the key that makes asking again safe. */
export interface Request {
  caller: Actor;
  dataKey: DataKey;
  idempotencyKey?: string | null | undefined;
}

/** A request that has an idempotency key, with a hash of the request's content. */
export interface KeyedRequest {
  subject: string;
  operation: string;
  key: string;
  fingerprint: Buffer;
}

/** Undefined for a request with no key. */
export function keyedRequestOf(
  { caller, idempotencyKey: key }: Request,
  operation: string,
  content: unknown,
): KeyedRequest | undefined {
  if (key === undefined || key === null) return undefined;
  checkName('idempotencyKey', key);
  const fingerprint = createHash('sha256').update(canonicalJson(content)).digest();
  return { subject: caller.subject, operation, key, fingerprint };
}

function namesOf(requests: KeyedRequest[]): string[][] {
  return (['subject', 'operation', 'key'] as const).map((part) =>
    requests.map((keyed) => keyed[part]),
  );
}

/**
 * Waits for any other transaction that is using one of these keys. For each key that has been used, it
 * returns the id of what was created, or a refusal if the content differs.
 */
export async function recall(
  tx: Transaction,
  dataKey: DataKey,
  requests: KeyedRequest[],
): Promise<Map<KeyedRequest, number | Refusal>> {
  const known = new Map<KeyedRequest, number | Refusal>();
  if (requests.length === 0) return known;
  const pinning = pinKey(tx, dataKey);
  takeAdvisoryLock(tx, ...requests.map(({ subject, key }) => `request:${subject}:${key}`));
  const [stored] = await Promise.all([
    tx.query<{ place: number; sealedFingerprint: Buffer; resultId: number }>(
      `select place, stored.*
       from unnest($1::text[], $2::text[], $3::text[]) with ordinality as asked (who, what, name, place), lateral (
         select sealed_fingerprint, result_id from aq.idempotency_keys
         where subject = who and operation = what and key = name offset 0
       ) as stored`,
      namesOf(requests),
    ),
    pinning,
  ]);
  for (const { place, sealedFingerprint, resultId } of stored) {
    const keyed = requests[place - 1] as KeyedRequest;
    const isSame = dataKey.open(sealedFingerprint).equals(keyed.fingerprint);
    known.set(keyed, isSame ? resultId : usedOtherwise(resultId));
  }
  return known;
}

function usedOtherwise(existingId: number): Refusal {
  return new Refusal('CONFLICT', 'This idempotencyKey was already used with other content.', {
    details: { existingId: String(existingId) },
  });
}

/** Stores the id that each request has created. `recall` must have found the request's key unused. */
export function remember(
  tx: Transaction,
  dataKey: DataKey,
  created: Map<KeyedRequest, number>,
): void {
  if (created.size === 0) return;
  const requests = [...created.keys()];
  tx.send(
    `insert into aq.idempotency_keys
     select who, what, name, decode(sealed, 'hex'), id
     from unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::bigint[]) as given (who, what, name, sealed, id)`,
    [
      ...namesOf(requests),
      // The hash is encrypted, because content such as a SIN could be found by hashing every value.
      requests.map(({ fingerprint }) => dataKey.seal(fingerprint).toString('hex')),
      [...created.values()],
    ],
  );
}

/** Runs `create` unless this key has already done so, and returns the id of what was created. */
export async function once(
  tx: Transaction,
  request: Request,
  operation: string,
  content: unknown,
  create: () => Promise<number>,
): Promise<number> {
  const keyed = keyedRequestOf(request, operation, content);
  if (!keyed) return create();
  const known = (await recall(tx, request.dataKey, [keyed])).get(keyed);
  if (known instanceof Refusal) throw known;
  if (known !== undefined) return known;
  const id = await create();
  remember(tx, request.dataKey, new Map([[keyed, id]]));
  return id;
}
