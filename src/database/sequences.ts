import type { Sql } from './connection.js';

/**
 * Defines and calls a function that moves each sequence up to the highest id in its column, and says
 * whether any was behind, as all are after logical replication. `aq.enter_era` calls it too. It is
 * not part of a migration, because migrations take ids themselves and so need it first.
 */
export const CATCH_UP_SEQUENCES = `
  create or replace function aq.catch_up_sequences(out was_behind boolean) language plpgsql as $$
  declare
    owned record;
    highest bigint;
  begin
    was_behind := false;
    for owned in
      select objid::regclass as counter, attrelid::regclass as relation, attname
      from pg_class
        join pg_depend on classid = 'pg_class'::regclass and objid = pg_class.oid
                      and refclassid = 'pg_class'::regclass
        join pg_attribute on attrelid = refobjid and attnum = refobjsubid
      where relnamespace = 'aq'::regnamespace and relkind = 'S'
    loop
      execute format('select max(%I) from %s', owned.attname, owned.relation) into highest;
      if highest > coalesce(pg_sequence_last_value(owned.counter), 0) then
        -- aq.enter_era moves sequences past lost ids under this lock, so this cannot move one back.
        perform pg_advisory_xact_lock(hashtextextended('aq:feed', 0));
        perform setval(owned.counter, greatest(highest, pg_sequence_last_value(owned.counter)));
        was_behind := true;
      end if;
    end loop;
  end $$;
  select aq.catch_up_sequences()`;

/** Stores each sequence's value in a table, because logical replication copies tables but not sequences. */
export async function markSequences(sql: Sql): Promise<void> {
  await sql.query('select aq.mark_sequences()');
}
