import { LRUCache } from 'lru-cache';
import type { Caller, Profile } from '../../auth/caller.js';
import type { Sql } from '../../database/connection.js';
import type { SqlValue } from '../../database/round-trip.js';
import type { Transaction } from '../../database/transaction.js';
import type { Log } from '../../log.js';
import type { Lookup } from '../reads/reader.js';

const SILENT: Profile = { name: undefined, email: undefined, issuedAt: 0 };

// A token that is silent about a part leaves it as it is, and an older token changes nothing.
const NEWER = `coalesce($2, students.name), case when $4 then $3 else students.email end`;
const REFRESH = `set (name, email, issued_at) = (${NEWER}, $5)
  where students.subject = $1 and students.issued_at <= $5
    and (students.name, students.email) is distinct from (${NEWER})`;

function valuesOf({ subject, profile = SILENT }: Caller): SqlValue[] {
  const { name, email, issuedAt } = profile;
  return [subject, name ?? null, email ?? null, email !== undefined, issuedAt];
}

/** Only applying adds a student, so nobody else is stored, and a visit does not undo an erasure. */
export function addStudent(tx: Transaction, caller: Caller): void {
  tx.send(
    // The shared lock keeps an erasure out, and lets a student's own submissions run side by side.
    `with known as (select from aq.students where subject = $1 for key share)
     insert into aq.students (subject, name, email, issued_at)
     select $1, $2, $3, $5 where not exists (select from known)
     on conflict (subject) do update ${REFRESH}`,
    valuesOf(caller),
  );
}

/** Returns a function that brings a stored student up to date, once for each token. No request waits for it. */
export function profileKeeper(sql: Sql, log: Log): (caller: Caller) => void {
  const seen = new LRUCache<string, string>({ max: 10_000, ttl: 3_600_000 });
  return (caller) => {
    const { subject, roles, profile } = caller;
    if (!profile || !roles.includes('student')) return;
    const claims = JSON.stringify(profile);
    if (seen.get(subject) === claims) return;
    seen.set(subject, claims);
    sql.query(`update aq.students ${REFRESH}`, valuesOf(caller)).catch((err: unknown) => {
      seen.delete(subject);
      log.debug(
        { err },
        "could not update a student's name and address; their next call tries again",
      );
    });
  };
}

export const nameOfApplicant: Lookup<string | null> = {
  keyedBy: 'application',
  async fetch({ sql }, ids) {
    const rows = await sql.query<{ id: number; name: string | null }>(
      `select id, (select name from aq.students where subject = student)
       from aq.applications where id = any($1)`,
      [ids],
    );
    return new Map(rows.map(({ id, name }) => [id, name]));
  },
};
