import type { Sql } from './connection.js';

const HOLDERS = ['session', 'prepared', 'replica'] as const;

type Holder = (typeof HOLDERS)[number];

/**
 * SQL for everything that keeps PostgreSQL from removing our dead rows: a snapshot in this database,
 * a transaction that has written in any database, and a standby that reports its own snapshots, with
 * or without a slot. Vacuums are left out, since their snapshots do not block other vacuums. Any
 * role may read these columns, except that `xact_start` is null for another role's session.
 */
const OPEN_TRANSACTIONS = `
  select case when datid is null then 'replica' else 'session' end as holder,
         pid || ':' || coalesce(backend_xid, backend_xmin) as key,
         extract(epoch from now() - xact_start)::float8 as seconds
  from pg_stat_activity
  where pid <> pg_backend_pid() and pid not in (select pid from pg_stat_progress_vacuum)
    and (backend_xid is not null
      or backend_xmin is not null and (datid is null or datname = current_database()))
  union all
  select 'prepared', transaction::text, extract(epoch from now() - prepared)::float8 from pg_prepared_xacts
  union all
  select 'replica', slot_name || ':' || xmin, null from pg_replication_slots where xmin is not null`;

/**
 * Returns a function that reads the age in seconds of the oldest open transaction of each kind.
 * One whose start PostgreSQL does not show is aged from when that function first saw it.
 */
export function watchOldestTransactions(sql: Sql): () => Promise<Map<Holder, number>> {
  let firstSeen = new Map<string, number>();
  return async () => {
    const open = await sql.query<{ holder: Holder; key: string; seconds: number | null }>(
      OPEN_TRANSACTIONS,
    );
    const now = performance.now();
    firstSeen = new Map(open.map(({ key }) => [key, firstSeen.get(key) ?? now]));
    const oldest = new Map(HOLDERS.map((holder) => [holder, 0]));
    for (const { holder, key, seconds } of open) {
      const age = seconds ?? (now - firstSeen.get(key)!) / 1000;
      oldest.set(holder, Math.max(age, oldest.get(holder)!));
    }
    return oldest;
  };
}
