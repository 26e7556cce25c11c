import { Migration } from '@mikro-orm/migrations';

export class DatabaseHistory extends Migration {
  override up(): void {
    this.addSql(`
      -- One row for each start of a server on this data. See src/database/era.ts.
      create table aq.eras (
        id text primary key,
        number integer not null unique,
        began_at timestamptz not null default now(),
        -- The end of the feed when the next era began. It is null in the current era.
        last_position bigint,
        -- Whether commits may have been lost between the era before and this one.
        follows_break boolean not null default false,
        server_started_at timestamptz,
        timeline text,
        -- Where the write-ahead log ended when the server began to take writes.
        first_lsn pg_lsn,
        -- This table's file and this row's transaction. Restoring a dump changes them.
        file text,
        written_by xid
      );

      -- Earlier versions gave out cursors that name no era. They number the feed with the function
      -- that is dropped here, so all such cursors lie within the feed as it is now.
      select pg_advisory_xact_lock(hashtextextended('aq:feed', 0));
      drop function aq.sequence_feed();
      insert into aq.eras (id, number, last_position)
      select '', 0, coalesce(max(position), 0) from aq.feed;

      -- Numbers the oldest committed entries, up to a limit. One caller at a time does so, hence
      -- positions become visible in order, whatever order the entries committed in. If entries are
      -- left, it also returns the id of the first and of the last of them.
      create function aq.sequence_feed(
        most integer, out last bigint, out first_left bigint, out last_left bigint
      ) language plpgsql as $$
      declare
        entry bigint;
      begin
        perform pg_advisory_xact_lock(hashtextextended('aq:feed', 0));
        select coalesce(max(position), 0) into last from aq.feed;
        for entry in select id from aq.feed where position is null order by id limit most + 1 loop
          if most = 0 then
            first_left := entry;
            select max(id) into last_left from aq.feed where position is null;
            return;
          end if;
          most := most - 1;
          last := last + 1;
          update aq.feed set position = last where id = entry;
        end loop;
      end $$;

      -- It also locks the table, so that no restore can replace it before the transaction ends.
      create function aq.require_era(era text) returns void language plpgsql as $$
      begin
        perform from aq.eras
        where id = era and last_position is null and server_started_at = pg_postmaster_start_time()
          and xmin = written_by and file = pg_relation_filepath(tableoid);
        if not found then
          raise exception using errcode = 'AQERA', message = 'The database is in another era';
        end if;
      end $$;

      -- Moves every sequence past the ids that lost commits may have taken. The part that grows with
      -- time keeps two restores of one backup apart.
      create function aq.skip_lost_ids(since timestamptz) returns void language sql as $$
        select setval(seqrelid, least(seqmax, coalesce(pg_sequence_last_value(seqrelid), 0) + 1000000
                                + greatest(0, extract(epoch from now() - since))::bigint))
        from pg_sequence join pg_class on pg_class.oid = seqrelid
        where relnamespace = 'aq'::regnamespace and seqtypid = 'bigint'::regtype
      $$;

      -- Returns the current era, which it begins if the server is new. The caller says which era it
      -- knew and how far it saw the log go, and learns whether all of that is certainly still here.
      create function aq.enter_era(known text, seen_lsn pg_lsn, out era text, out is_unbroken boolean)
      language plpgsql as $$
      declare
        latest record;
        known_number integer;
        is_break boolean;
        is_intact boolean;
        this_timeline text := left(pg_walfile_name(pg_current_wal_lsn()), 8);
        this_lsn pg_lsn := coalesce(pg_last_wal_replay_lsn(), pg_current_wal_flush_lsn());
      begin
        perform pg_advisory_xact_lock(hashtextextended('aq:feed', 0));
        select *, xmin <> written_by or file <> pg_relation_filepath(tableoid) as is_restored,
               server_started_at = pg_postmaster_start_time() as is_same_server
        into latest from aq.eras order by number desc limit 1;
        select number into known_number from aq.eras where id = known;
        is_intact := known is null or known_number is not null and seen_lsn <= coalesce(
          (select first_lsn from aq.eras where number = known_number + 1),
          case when latest.is_same_server then seen_lsn else this_lsn end);
        -- A copy of the files looks like a restart. Only a caller who saw more can tell them apart.
        is_break := coalesce(latest.is_restored or latest.timeline <> this_timeline, false)
          or not is_intact and not (latest.follows_break and latest.is_same_server);

        era := latest.id;
        if is_break or latest.is_same_server is not true then
          update aq.eras set last_position = (select coalesce(max(position), 0) from aq.feed)
          where last_position is null;
          era := right(gen_random_uuid()::text, 12);
          insert into aq.eras (id, number, follows_break, server_started_at, timeline, first_lsn, file, written_by)
          values (era, latest.number + 1, is_break, pg_postmaster_start_time(), this_timeline, this_lsn,
                  pg_relation_filepath('aq.eras'), pg_current_xact_id()::xid);
          if is_break then perform aq.skip_lost_ids(latest.began_at); end if;
        end if;
        is_unbroken := is_intact
          and not exists (select from aq.eras where number > known_number and follows_break);
      end $$;
    `);
  }
}
