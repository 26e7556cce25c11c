import { Migration } from '@mikro-orm/migrations';

export class DeferredBatchItems extends Migration {
  override up(): void {
    this.addSql(`
      -- Items up to this position have had their turn. They are settled, unless they are deferred.
      alter table aq.batches add column reached_count integer not null default 0;
      update aq.batches set reached_count = done_count;

      -- Items that could not be applied in their turn, and are tried again until they can.
      create table aq.deferred_batch_items (
        batch_id bigint not null,
        position integer not null,
        since timestamptz not null default now(),
        retry_at timestamptz not null default now(),
        failures integer not null default 0,
        is_problem boolean not null default false,
        cause text not null,
        primary key (batch_id, position)
      );
      create index deferred_items_due on aq.deferred_batch_items (retry_at);
      create index deferred_items_with_problem on aq.deferred_batch_items (batch_id, position)
        where is_problem;
    `);
  }
}
