import { Migration } from '@mikro-orm/migrations';

export class Engine extends Migration {
  override up(): void {
    this.addSql(`
      create table aq.workflow_resources (
        id bigint generated always as identity primary key,
        name text not null,
        checksum text not null,
        xml text not null,
        deployed_at timestamptz not null default now()
      );

      create table aq.workflow_definitions (
        key bigint generated always as identity primary key,
        kind text not null check (kind in ('process', 'decision')),
        id text not null,
        version integer not null,
        resource_id bigint not null references aq.workflow_resources,
        message_starts jsonb not null,
        unique (kind, id, version)
      );

      create table aq.workflow_instances (
        id bigint generated always as identity primary key,
        process_key bigint not null,
        -- The id of what the service started it for. Null for an outsider's instance.
        business_id bigint,
        started_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        version integer not null default 1,
        bulk boolean not null,
        has_incident boolean not null,
        status text not null check (status in ('active', 'completed', 'cancelled')),
        -- While it is active, an instance that a message started keeps out others with this key.
        correlation_key text,
        -- JSON that only the engine reads; text spares PostgreSQL the parsing.
        document text not null
      ) with (fillfactor = 50);
      create index instances_with_incident on aq.workflow_instances (id) where has_incident;
      create index instances_by_correlation on aq.workflow_instances (correlation_key)
        where correlation_key is not null;

      create table aq.message_subscriptions (
        instance_id bigint not null,
        wait_id bigint not null,
        -- A digest of the message's name and correlation key.
        address text not null,
        process_id text not null,
        primary key (instance_id, wait_id)
      );
      create index subscriptions_by_address on aq.message_subscriptions (address, instance_id);

      create table aq.messages (
        id bigint generated always as identity primary key,
        address text not null,
        message_id text,
        name text not null,
        variables text not null,
        expires_at timestamptz not null,
        -- A message reaches each process id at most once.
        delivered_to text[] not null
      );
      create index messages_by_address on aq.messages (address, id);
      create index messages_by_expiry on aq.messages (expires_at);
    `);
  }
}
