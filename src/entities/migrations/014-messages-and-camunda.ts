import { Migration } from '@mikro-orm/migrations';

export class MessagesAndCamunda extends Migration {
  override up(): void {
    this.addSql(`
      -- A message that is stored already has only the digest of its key, and no time.
      alter table aq.messages
        add column correlation_key text,
        add column published_at timestamptz,
        -- Who published it through the gateway.
        add column actor text,
        -- On Camunda: its key there, and when the searches were last found to show no delivery.
        add column camunda_key text,
        add column checked_at timestamptz;
      alter table aq.messages alter column published_at set default now();

      drop index aq.messages_by_expiry;
      create index delivered_messages on aq.messages (expires_at) where delivered_to <> '{}';
      create index undelivered_messages on aq.messages (expires_at) where delivered_to = '{}';

      create view aq.expired_messages as
      select id, address, name, correlation_key, variables::json,
             published_at as published_on, expires_at as expired_on
      from aq.messages
      where delivered_to = '{}' and expires_at <= now()
        and (camunda_key is null or checked_at is not null);

      -- Answers to tasks that have yet to reach Camunda. Each has a job.
      create table aq.camunda_answers (
        id bigint generated always as identity primary key,
        key text not null unique,
        variables json not null,
        attempts integer not null default 0
      );
      alter table aq.jobs
        drop constraint job_kind,
        add constraint job_kind check ((kind = 'instance') = (wait_id is not null));

      -- What holds up an instance, as the service has seen and Camunda's searches may not show.
      create table aq.camunda_troubles (
        key text primary key,
        kind text not null,
        instance_key text not null,
        step text not null,
        message text not null,
        noted_at timestamptz not null default now()
      );

      -- The deletion of a definition is a row too, so that each node learns of it as of a deployment.
      alter table aq.workflow_definitions
        drop constraint definition_kind,
        add constraint definition_kind check (kind in ('process', 'decision', 'form', 'deletion'));
    `);
  }
}
