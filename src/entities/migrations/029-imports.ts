import { Migration } from '@mikro-orm/migrations';

export class Imports extends Migration {
  override up(): void {
    this.addSql(`
      alter table aq.applications add column old_number text;
      create unique index applications_by_old_number on aq.applications (old_number) where old_number is not null;

      alter table aq.batch_items
        add column sheet text,
        -- A repeat of the request gives the first receipt again, which lacks the items that were skipped later.
        add column skipped_by_check boolean not null default false;
      update aq.batch_items set skipped_by_check = true
      where skip_reason is not null and detail is null
        and batch_id in (select id from aq.batches where kind = 'WITHDRAWAL');
      -- These show what someone typed, so an erasure looks through them.
      create index unmatched_items on aq.batch_items (batch_id) where application_id is null and skipped_by_check;

      -- A row of a file may hold a SIN and answers. It is encrypted, and goes once its item is settled.
      create table aq.batch_inputs (
        batch_id bigint not null,
        position integer not null,
        sealed_input bytea not null,
        primary key (batch_id, position)
      );
    `);
  }
}
