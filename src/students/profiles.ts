import { LRUCache } from 'lru-cache';
import type { Caller, Profile } from '../auth/caller.js';
import type { Database } from '../database/database.js';
import type { SqlValue } from '../database/round-trip.js';
import { sameKey } from '../database/row-lists.js';
import type { Transaction } from '../database/transaction.js';
import { WriteGroups } from '../database/write-groups.js';
import type { Log } from '../logging/log.js';
import { searchTermsOf } from '../values/names.js';

const SILENT: Profile = { name: undefined, email: undefined, issuedAt: 0 };

const GIVEN = `unnest($1::text[], $2::text[], $3::text[], $4::boolean[], $5::float8[], $6::text[])
  as given (who, new_name, new_email, has_email, token_issued_at, new_terms)`;

// A name or an address that the token lacks stays as it is, and an older token changes nothing.
const NEWER = 'coalesce(new_name, name), case when has_email then new_email else email end';
const REFRESH = `
  update aq.sign_ins
  set (name, email, issued_at) = (${NEWER}, token_issued_at), name_terms = coalesce(new_terms::tsvector, name_terms)
  from ${GIVEN}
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
    profiles.map(({ name }) => (name === undefined ? null : searchTermsOf(name))),
  ];
}

// If another transaction adds the same sign-in first, this one runs again and finds it.
const ADD = `
  with added as (
    insert into aq.sign_ins (subject, name, name_terms, email, issued_at, student_id)
    select who, new_name, new_terms::tsvector, new_email, token_issued_at, ($7::bigint[])[array_position($1, who)]
    from ${GIVEN}
    order by who on conflict do nothing returning 1
  )
  select aq.require(count(*) = cardinality($1), '40001', 'signed in meanwhile') from added`;

/** Stores new sign-ins. A mere visit does not call this, or it would undo an erasure. */
export function addSignIns(tx: Transaction, callers: Profiled[], studentIds: number[]): void {
  tx.send(ADD, [...valuesOf(callers), studentIds]);
}

export function refreshSignIns(tx: Transaction, callers: Profiled[]): void {
  if (callers.length > 0) tx.send(REFRESH, valuesOf(callers));
}

/**
 * Returns a function that updates a stored student's name and address, once for each token. No request
 * waits for the update.
 */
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
    const profileJson = JSON.stringify(profile);
    if (seen.get(subject) === profileJson) return;
    seen.set(subject, profileJson);
    refreshes.write(caller, database.for(subject)).catch((err: unknown) => {
      seen.delete(subject);
      log.debug(
        { err },
        "could not update a student's name and address; their next call tries again",
      );
    });
  };
}
