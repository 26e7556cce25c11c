import { Migration } from '@mikro-orm/migrations';

export class EventsAndBindings extends Migration {
  override up(): void {
    this.addSql(`
      -- What was deployed together has the same number in the column "deployment".
      alter table aq.workflow_definitions
        add column deployment bigint not null default 0,
        add column version_tag text,
        add column signal_starts jsonb not null default '[]';
      alter table aq.camunda_definitions
        add column deployment bigint not null default 0,
        add column version_tag text;

      -- Tags were accepted before, and not read. Each part of a file is one process or decision.
      update aq.workflow_definitions as definition
      set version_tag = (
        select replace(substring(part from '[<:]versionTag\\s[^>]*value="([^"]+)"'), '&amp;', '&')
        from regexp_split_to_table(resource.xml, '<(\\w+:)?(process|decision)(?=\\s)') as part
        where substring(part from '^[^>]*\\sid="([^"]*)"') = definition.id limit 1
      )
      from aq.workflow_resources as resource
      where resource.id = definition.resource_id and strpos(resource.xml, 'versionTag') > 0;

      -- A signal that has not reached everyone yet.
      create table aq.signals (
        id bigint generated always as identity primary key,
        name text not null,
        variables text not null,
        -- How many signals in a row have led to it, itself included.
        chain integer not null,
        thrower_id bigint,
        -- Who broadcast it through the gateway.
        actor text,
        -- It is still owed to the instances after the first of these ids, up to the second.
        reached_id bigint not null default 0,
        last_id bigint not null
      );

      -- The next firing of each timer start event of a process's latest version.
      create table aq.timer_starts (
        id bigint generated always as identity primary key,
        process_id text not null,
        process_key bigint not null,
        element_id text not null,
        schedule jsonb not null
      );

      alter table aq.jobs
        drop constraint job_kind,
        add constraint job_kind check ((kind = 'instance') = (wait_id is not null));
    `);
  }
}
