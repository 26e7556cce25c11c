import { Migration } from '@mikro-orm/migrations';

export class Feed extends Migration {
  override up(): void {
    this.addSql(`
      -- One entry for each statement that writes events. It gets its position after its commit.
      create table aq.feed (
        id bigint generated always as identity primary key,
        position bigint,
        stream text not null
      ) with (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 5000);
      create unique index feed_by_position on aq.feed (position) where position is not null;
      create index feed_unsequenced on aq.feed (id) where position is null;

      -- An event's id is its entry's id shifted left by 20 bits, plus its row number.
      create function aq.open_feed_entry(name text) returns bigint language plpgsql as $$
      declare
        entry bigint;
      begin
        insert into aq.feed (stream) values (name) returning id into entry;
        return entry << 20;
      end $$;

      -- Numbers the committed entries and returns the last position. One caller at a time does so,
      -- hence positions become visible in order, whatever order the entries committed in.
      create function aq.sequence_feed() returns bigint language plpgsql as $$
      declare
        last bigint;
        entry bigint;
      begin
        perform pg_advisory_xact_lock(hashtextextended('aq:feed', 0));
        select coalesce(max(position), 0) into last from aq.feed;
        for entry in select id from aq.feed where position is null order by id loop
          last := last + 1;
          update aq.feed set position = last where id = entry;
        end loop;
        return last;
      end $$;

      create table aq.assessment_events (
        id bigint primary key,
        application_id bigint not null,
        assessment_id bigint not null,
        at timestamptz not null default clock_timestamp(),
        from_status aq.assessment_status,
        to_status aq.assessment_status not null,
        actor text not null,
        node text not null,
        reason text
      );
      create index assessment_events_by_application on aq.assessment_events (application_id);

      create table aq.application_events (
        id bigint primary key,
        application_id bigint not null,
        at timestamptz not null default clock_timestamp(),
        -- The new status, or what else changed.
        change text not null,
        actor text not null
      );
      create index application_events_by_application on aq.application_events (application_id);

      create table aq.notifications (
        id bigint primary key,
        application_id bigint not null,
        assessment_id bigint,
        created_on timestamptz not null default clock_timestamp(),
        read_on timestamptz,
        student text collate "C" not null,
        kind text not null,
        message text not null
      );
      create index notifications_by_student on aq.notifications (student, id);
    `);
  }
}
