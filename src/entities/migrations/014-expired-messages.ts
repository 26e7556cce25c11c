import { Migration } from '@mikro-orm/migrations';

export class ExpiredMessages extends Migration {
  override up(): void {
    this.addSql(`
      -- A message that is stored already has only the digest of its key, and no time.
      alter table aq.messages
        add column correlation_key text,
        add column published_at timestamptz,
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
    `);
  }
}
