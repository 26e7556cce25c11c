import { LRUCache } from 'lru-cache';
import type { Caller, Profile } from '../auth/caller.js';
import type { Database } from '../database/database.js';
import type { SqlValue } from '../database/round-trip.js';
import { sameKey } from '../database/row-lists.js';
import type { Transaction } from '../database/transaction.js';
import { WriteGroups } from '../database/write-groups.js';
import type { Log } from '../logging/log.js';

const SILENT: Profile = { name: undefined, email: undefined, issuedAt: 0 };

const GIVEN = `unnest($1::text[], $2::text[], $3::text[], $4::boolean[], $5::float8[])
  as given (who, new_name, new_email, has_email, token_issued_at)`;

// A token that is silent about a part leaves it as it is, and an older token changes nothing.
const NEWER = 'coalesce(new_name, name), case when has_email then new_email else email end';
const REFRESH = `
  update aq.sign_ins set (name, email, issued_at) = (${NEWER}, token_issued_at) from ${GIVEN}
  where ${sameKey('subject', 'who')} and issued_at <= token_issued_at
    and (name, email) is distinct from (${NEWER})`;

type Profiled = Pick<Caller, 'subject' | 'profile'>;

function valuesOf(callers: Profiled[]): SqlValue[] {
  const profiles = callers.map(({ profile }) => profile ?? SILENT);
  return [
    callers.map(({ subject }) => subject),
    profiles.map(({ name }) => name ?? null),
    profiles.map(({ email }) => email ?? null),
    profiles.map(({ email }) => email !== undefined),
    profiles.map(({ issuedAt }) => issuedAt),
  ];
}

// If a rival adds the same sign-in first, the transaction runs again and finds it.
const ADD = `
  with added as (
    insert into aq.sign_ins (subject, name, email, issued_at, student_id)
    select who, new_name, new_email, token_issued_at, ($6::bigint[])[array_position($1, who)] from ${GIVEN}
    order by who on conflict do nothing returning 1
  )
  select aq.require(count(*) = cardinality($1), '40001', 'signed in meanwhile') from added`;

/** A mere visit stores no sign-in, so it does not undo an erasure. */
export function addSignIns(tx: Transaction, callers: Profiled[], studentIds: number[]): void {
  tx.send(ADD, [...valuesOf(callers), studentIds]);
}

export function refreshSignIns(tx: Transaction, callers: Profiled[]): void {
  if (callers.length > 0) tx.send(REFRESH, valuesOf(callers));
}

/** Returns a function that brings a stored student up to date, once for each token. No request waits for it. */
export function profileKeeper(database: Database, log: Log): (caller: Caller) => void {
  const refreshes = new WriteGroups<Caller, void>(database, {
    keysOf: ({ subject }) => [subject],
    write(tx, callers) {
      refreshSignIns(tx, callers);
      return () => undefined;
    },
  });
  const seen = new LRUCache<string, string>({ max: 10_000, ttl: 3_600_000 });
  return (caller) => {
    const { subject, roles, profile } = caller;
    if (!profile || !roles.includes('student')) return;
    const claims = JSON.stringify(profile);
    if (seen.get(subject) === claims) return;
    seen.set(subject, claims);
    refreshes.write(caller, database.for(subject)).catch((err: unknown) => {
      seen.delete(subject);
      log.debug(
        { err },
        "could not update a student's name and address; their next call tries again",
      );
    });
  };
}
