import type { MigrationObject } from '@mikro-orm/core';
import { UsageError } from '../errors/errors.js';
import type { Sql } from './connection.js';

export interface DeclaredMigration extends MigrationObject {
  /**
   * Whether nodes of older versions can go on running after this migration. That is true only if
   * their statements still work, and the rows that they write are still complete for newer nodes.
   */
  allowsOlderNodes: boolean;
}

type Recorded = Pick<DeclaredMigration, 'name' | 'allowsOlderNodes'>;

// The migrator would create its table outside any transaction, and so outside the lock.
export const CREATE_RECORD = `
  do $$ begin
    -- "if not exists" needs the right to create schemas, even when this one is there.
    if not exists (select from pg_namespace where nspname = 'aq') then create schema aq; end if;
    create table if not exists aq.migrations (
      id serial primary key, name text not null, executed_at timestamptz not null default now()
    );
    -- "if not exists" would lock the table first, and running nodes read it.
    if not exists (select from pg_attribute
                   where attrelid = 'aq.migrations'::regclass and attname = 'allows_older_nodes') then
      alter table aq.migrations add column allows_older_nodes boolean not null default false;
    end if;
  end $$`;

export const RECORD_ALLOWANCE = 'update aq.migrations set allows_older_nodes = true where name = ?';

// The table of version 0.1.0 lacks the column, so the row is read as JSON.
const RECORDED = `
  select name, to_jsonb(migrations) @> '{"allows_older_nodes": true}' as "allowsOlderNodes"
  from aq.migrations order by id`;

/**
 * Returns the migrations that are yet to be applied. Throws a UsageError if a newer version has
 * applied one that this version cannot run beside.
 */
export async function findPending(
  sql: Sql,
  known: DeclaredMigration[],
): Promise<DeclaredMigration[]> {
  const recorded = await sql.query<Recorded>(RECORDED);
  const barrier = recorded.find((each) => !each.allowsOlderNodes && !isAmong(known, each));
  if (barrier) {
    throw new UsageError(
      `The database was migrated by a newer assessment-queue (${barrier.name}). Upgrade this node.`,
    );
  }
  return known.filter((each) => !isAmong(recorded, each));
}

function isAmong(migrations: Recorded[], { name }: Recorded): boolean {
  return migrations.some((migration) => migration.name === name);
}
