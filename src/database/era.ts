import pg from 'pg';
import { codeOf } from '../errors/errors.js';
import { IS_WRITABLE } from './find-writable.js';
import { settingsSql } from './session-settings.js';

/**
 * A span of the database's life in which no commit is lost. A restore or a failover begins a new era, and
 * so does a restart, since it may be one of those. Every transaction first checks that it runs in the era
 * that its node knows, so nothing that a node has cached can reach a database that has lost commits.
 */
export interface Era {
  id: string;
  /** The furthest position in the write-ahead log that this node has seen. Null if it cannot be read. */
  seenLsn: string | null;
}

// The error code of `aq.require_era`, and PostgreSQL's codes for a missing schema, table and function.
const ERA_OVER: unknown[] = ['AQERA', '3F000', '42P01', '42883'];

// A restore adds the foreign keys last, and this one after the others.
const IS_WHOLE = `
  select exists (select from pg_constraint
                 where conrelid = to_regclass('aq.workflow_definitions') and contype = 'f')
         and not exists (select from pg_stat_activity
                         where datname = current_database() and application_name = 'pg_restore')
         as "isWhole",
         to_regproc('aq.read_log') is not null as "isMigrated"`;

/** SQL that fails unless the database is in this era. */
export function requireEraSql({ id }: Era): string {
  return `select aq.require_era(${pg.escapeLiteral(id)})`;
}

/**
 * Returns the era with `seenLsn` brought up to date, or undefined if the era is over. It throws on
 * a read-only server.
 */
export async function confirmEra(client: pg.Client, era: Era): Promise<Era | undefined> {
  try {
    const results: unknown = await client.query(
      `set local lock_timeout = '2s'; ${requireEraSql(era)};
       select ${IS_WRITABLE} as "isWritable", flushed from aq.read_log()`,
    );
    const { isWritable, flushed } = lastRowOf<{ isWritable: boolean; flushed: string | null }>(
      results,
    );
    if (!isWritable) throw new Error('the server is read-only');
    return { id: era.id, seenLsn: flushed };
  } catch (error) {
    if (ERA_OVER.includes(codeOf(error))) return undefined;
    throw error;
  }
}

function lastRowOf<Row>(results: unknown): Row {
  return (results as { rows: Row[] }[]).at(-1)?.rows[0] as Row;
}

/** Runs statements as one transaction that leaves nothing in the session. Returns the last one's row. */
async function askOnce<Row>(client: pg.Client, statements: string): Promise<Row> {
  const results: unknown = await client.query(
    `set transaction isolation level read committed;
     ${settingsSql({ lock_timeout: '2s' }, 'transaction')}; ${statements}`,
  );
  return lastRowOf(results);
}

/** Returns the current era, and whether the database certainly still has every commit of the `known` era. */
export async function enterEra(
  client: pg.Client,
  known: Era | undefined,
): Promise<{ era: Era; isUnbroken: boolean }> {
  const given = [known?.id, known?.seenLsn].map((text) => (text ? pg.escapeLiteral(text) : 'null'));
  const { isUnbroken, ...era } = await askOnce<Era & { isUnbroken: boolean }>(
    client,
    `select era as id, is_unbroken as "isUnbroken", (aq.read_log()).flushed as "seenLsn"
     from aq.enter_era(${given.join()})`,
  );
  return { era, isUnbroken };
}

/** Returns the era that follows one that is over, or undefined if commits may have been lost in between. */
export async function findSequel(client: pg.Client, known: Era): Promise<Era | undefined> {
  const { isWhole, isMigrated } = await askOnce<Record<string, boolean>>(client, IS_WHOLE);
  // A node that started afresh now would migrate the empty database, and so spoil the restore.
  if (!isWhole) throw new Error('the schema aq is missing, or is still being restored');
  // A missing migration means that the dump of an earlier version has been restored.
  if (!isMigrated) return undefined;
  const { era, isUnbroken } = await enterEra(client, known);
  return isUnbroken ? era : undefined;
}
