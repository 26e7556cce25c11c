import { Migration } from '@mikro-orm/migrations';

export class Operations extends Migration {
  override up(): void {
    this.addSql(`
      create table aq.cluster (
        only_row boolean primary key default true check (only_row),
        paused boolean not null default false,
        engine text
      );
      insert into aq.cluster default values;

      create table aq.scheduler_requests (scheduler text primary key);

      create table aq.scheduler_runs (
        id bigint generated always as identity primary key,
        scheduler text not null,
        cause text not null,
        node text not null,
        started_at timestamptz not null,
        duration_ms integer not null,
        handled integer not null,
        error text
      );
      create index scheduler_runs_by_name on aq.scheduler_runs (scheduler, id);

      create table aq.audit_entries (
        id bigint generated always as identity primary key,
        at timestamptz not null default now(),
        actor text not null,
        action text not null,
        target text,
        note text
      );

      create table aq.activity_samples (
        at timestamptz primary key,
        backlog integer not null,
        completed integer not null,
        latency_sum_ms double precision not null,
        latency_max_ms double precision not null
      );
    `);
  }
}
