import { Migration } from '@mikro-orm/migrations';

export class MaintenanceAndMoves extends Migration {
  override up(): void {
    this.tellRewritesFromRestores();
    this.markSequences();
    this.doWithoutTheLog();
  }

  private tellRewritesFromRestores(): void {
    this.addSql(`
      -- The oid of a table's database. The path of its file is the cheapest place to find it.
      create function aq.database_of(relation oid) returns text language sql stable as $$
        select split_part(pg_relation_filepath(relation), '/', -2)
      $$;

      -- Unlike the table's file, these stay when it is rewritten or moved to another tablespace.
      -- A default fills a column without writing the rows, so each keeps its xmin.
      alter table aq.eras
        add column database_oid text default aq.database_of('aq.eras'::regclass),
        add column table_oid oid default 'aq.eras'::regclass;
      alter table aq.eras alter column database_oid drop default, alter column table_oid drop default;
      -- A row that was restored must still look so, which any update ensures. A table with another
      -- file was restored if that file is its first, and was only rewritten otherwise.
      update aq.eras set database_oid = null, table_oid = null where (
        xmin = written_by and split_part(file, '/', -2) = database_oid
        and (split_part(file, '/', -1) = tableoid::text or pg_relation_filenode(tableoid) <> tableoid)
      ) is not true;

      -- pg_repack writes each row anew, just as a restore of the data alone does. It passes over
      -- a table that has no unique key on columns declared not null, so this table has none.
      alter table aq.eras drop column file, drop constraint eras_pkey;
      alter table aq.eras
        alter column id drop not null, alter column number drop not null,
        add unique (id), add check (id is not null and number is not null),
        replica identity full;

      -- It also locks the table, so that no restore can replace it before the transaction ends.
      -- On one server a restore always changes xmin, so the table's oid need not be compared here.
      create or replace function aq.require_era(era text) returns void language plpgsql as $$
      begin
        perform from aq.eras
        where id = era and last_position is null and server_started_at = pg_postmaster_start_time()
          and xmin = written_by and database_oid = aq.database_of(tableoid);
        if not found then
          raise exception using errcode = 'AQERA', message = 'The database is in another era';
        end if;
      end $$;
    `);
  }

  private markSequences(): void {
    this.addSql(`
      -- How far each sequence has come. Logical replication copies this table but no sequence, and
      -- the rows that had the highest ids may have been deleted.
      create table aq.sequence_marks (name text primary key, reached bigint not null);

      -- It seldom writes, because a mark may lag by much less than skip_lost_ids adds to it.
      create function aq.mark_sequences() returns void language sql as $$
        insert into aq.sequence_marks
        select sequencename, last_value
        from pg_sequences left join aq.sequence_marks on name = sequencename
        where schemaname = 'aq' and last_value > coalesce(reached, 0) + 10000
        order by sequencename
        on conflict (name) do update set reached = greatest(sequence_marks.reached, excluded.reached)
      $$;

      -- This data may have been moved before it had marks. An instance's key outlives its row.
      insert into aq.sequence_marks
      select 'workflow_instances_id_seq', coalesce(max(workflow_instance_key::bigint >> 32), 0)
      from aq.student_assessments where workflow_instance_key ~ '^[0-9]+$';
      select aq.mark_sequences();

      -- Moves every sequence past the ids that lost commits may have taken. The part that grows with
      -- time keeps two restores of one backup apart.
      create or replace function aq.skip_lost_ids(since timestamptz) returns void language sql as $$
        select setval(seqrelid, least(seqmax, greatest(pg_sequence_last_value(seqrelid), reached, 0)
                                + 1000000 + greatest(0, extract(epoch from now() - since))::bigint))
        from pg_sequence join pg_class on pg_class.oid = seqrelid
          left join aq.sequence_marks on name = relname
        where relnamespace = 'aq'::regnamespace and seqtypid = 'bigint'::regtype;
        select aq.mark_sequences();
      $$;
    `);
  }

  private doWithoutTheLog(): void {
    this.addSql(`
      -- Where the write-ahead log stands. All is null on a server that refuses to tell any of it,
      -- which each kind of server does with an error of its own.
      create function aq.read_log(out timeline text, out flushed pg_lsn, out replayed pg_lsn)
      language plpgsql as $$
      begin
        select left(pg_walfile_name(pg_current_wal_lsn()), 8), pg_current_wal_flush_lsn(), pg_last_wal_replay_lsn()
        into timeline, flushed, replayed;
      exception when others then
        return;
      end $$;

      -- How much of the log a recovery found. Whole pages are flushed even in the middle of a record,
      -- so that can be more than it replayed. It then writes its checkpoint on the next page. Later
      -- checkpoints do not lie at their own redo point, unless wal_level is minimal.
      create function aq.recovered_up_to(replayed pg_lsn) returns pg_lsn language plpgsql strict as $$
      begin
        return greatest(replayed, (
          select redo_lsn - (redo_lsn - '0/0'::pg_lsn) % current_setting('wal_block_size')::integer
          from pg_control_checkpoint()
          where redo_lsn = checkpoint_lsn and current_setting('wal_level') <> 'minimal'));
      exception when others then
        return replayed;
      end $$;

      -- Returns the current era, which it begins if the server is new. The caller says which era it
      -- knew and how far it saw the log go, and learns whether all of that is certainly still here.
      create or replace function aq.enter_era(known text, seen_lsn pg_lsn, out era text, out is_unbroken boolean)
      language plpgsql as $$
      declare
        latest record;
        known_number integer;
        is_break boolean;
        is_intact boolean;
        wal record := aq.read_log();
        this_lsn pg_lsn := coalesce(aq.recovered_up_to(wal.replayed), wal.flushed);
      begin
        perform pg_advisory_xact_lock(hashtextextended('aq:feed', 0));
        select *, xmin <> written_by or table_oid <> tableoid
                 or database_oid <> aq.database_of(tableoid) as is_restored,
               server_started_at = pg_postmaster_start_time() as is_same_server
        into latest from aq.eras order by number desc limit 1;
        select number into known_number from aq.eras where id = known;
        is_intact := known is null or known_number is not null and coalesce(seen_lsn <= coalesce(
          (select first_lsn from aq.eras where number = known_number + 1),
          case when latest.is_same_server then seen_lsn else this_lsn end), false);
        -- Without both timelines, any new server may be a standby that was behind, or a backup.
        is_break := coalesce(latest.is_restored, false)
          or latest.is_same_server is false and (latest.timeline = wal.timeline) is not true
          -- A copy of the files looks like a restart. Only a caller who saw more can tell them apart.
          or not is_intact and not (latest.follows_break and latest.is_same_server);

        era := latest.id;
        if is_break or latest.is_same_server is not true then
          -- Rows that are ahead of their sequence were written on another server.
          if aq.catch_up_sequences() then is_break := true; end if;
          update aq.eras set last_position = (select coalesce(max(position), 0) from aq.feed)
          where last_position is null;
          era := right(gen_random_uuid()::text, 12);
          insert into aq.eras (id, number, follows_break, server_started_at, timeline, first_lsn,
                               database_oid, table_oid, written_by)
          values (era, latest.number + 1, is_break, pg_postmaster_start_time(), wal.timeline, this_lsn,
                  aq.database_of('aq.eras'::regclass), 'aq.eras'::regclass, pg_current_xact_id()::xid);
          if is_break then perform aq.skip_lost_ids(latest.began_at); end if;
        end if;
        is_unbroken := is_intact
          and not exists (select from aq.eras where number > known_number and follows_break);
      end $$;
    `);
  }
}
