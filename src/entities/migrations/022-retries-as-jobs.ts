import { Migration } from '@mikro-orm/migrations';

export class RetriesAsJobs extends Migration {
  override up(): void {
    this.addSql(`
      alter table aq.jobs
        -- When a batch's item or an e-mail began to wait, and when the item's wait becomes a problem.
        add column since timestamptz,
        add column overdue_on timestamptz,
        drop constraint job_kind,
        add constraint job_kind check ((kind in ('instance', 'batch-item', 'mail')) = (wait_id is not null));
      create unique index jobs_of_batch_items on aq.jobs (owner_id, wait_id) where kind = 'batch-item';
      create unique index jobs_of_mail on aq.jobs (owner_id) where kind = 'mail';

      insert into aq.jobs (queue, kind, bulk, owner_id, wait_id, available_at, attempts_left, failures,
                           last_error, since, overdue_on)
      select 'apply-batch-item', 'batch-item', true, batch_id, position, retry_at, 5 - failures, failures,
             case when failures > 0 then cause end, since,
             case when is_problem then since else since + interval '10 minutes' end
      from aq.deferred_batch_items;

      -- Outages were counted among an e-mail's failures, so each gets all of its attempts.
      insert into aq.jobs (queue, kind, bulk, owner_id, wait_id, available_at, attempts_left, failures, since)
      select 'send-mail', 'mail', false, application_id, notification_id, due_on, 5, failures, since
      from aq.unsent_mail;

      drop table aq.deferred_batch_items, aq.unsent_mail;
    `);
  }
}
