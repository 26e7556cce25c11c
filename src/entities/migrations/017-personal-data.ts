import { Migration } from '@mikro-orm/migrations';

export class PersonalData extends Migration {
  override up(): void {
    this.addSql(`
      -- Tells the key that the data is encrypted with from any other. While it is null, SINs and
      -- fingerprints are still plain, and the next node to start converts them before it serves.
      create table aq.data_key (
        only_row boolean primary key default true check (only_row),
        check_value bytea
      );
      insert into aq.data_key default values;

      -- A table of their own, so that a change of key locks no application.
      create table aq.sins (application_id bigint primary key, hash bytea, sealed bytea not null);
      insert into aq.sins select id, null, convert_to(sin, 'UTF8') from aq.applications where sin is not null;
      create index sins_by_hash on aq.sins (hash);

      -- The new name also keeps a node of an earlier version from adding a plain one.
      alter table aq.idempotency_keys rename fingerprint to sealed_fingerprint;

      alter table aq.applications
        drop column sin,
        add column student_number text,
        add column erased_on timestamptz;

      -- When the token that last gave the name and address was issued, in seconds since the epoch.
      alter table aq.students add column issued_at double precision not null default 0;
      insert into aq.students (subject) select distinct student from aq.applications on conflict do nothing;

      create table aq.answer_reads (
        id bigint generated always as identity primary key,
        application_id bigint not null,
        -- The five minutes in which it happened, counted from the epoch.
        period bigint not null,
        at timestamptz not null default now(),
        reader text collate "C" not null,
        kind text not null,
        unique (application_id, reader, kind, period)
      );
      create index answer_reads_by_reader on aq.answer_reads (reader, id);
      create index answer_reads_by_time on aq.answer_reads (at);

      -- An upload now has the locations of its lines. If no line matched, it keeps its uploader's.
      update aq.batches set locations = matched.locations
      from (
        select batch_id, array_agg(distinct location_code) as locations
        from aq.batch_items join aq.applications on applications.id = application_id
        where batch_id in (select id from aq.batches where kind = 'WITHDRAWAL') group by batch_id
      ) as matched
      where id = matched.batch_id;
    `);
  }
}
