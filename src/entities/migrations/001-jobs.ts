import { Migration } from '@mikro-orm/migrations';

export class Jobs extends Migration {
  override up(): void {
    this.addSql(`
      -- Lets a statement fail its own transaction, so that the commit can be sent along with it.
      create function aq.require(condition boolean, code text, message text) returns void
      language plpgsql as $$
      begin
        if condition is not true then
          raise exception using errcode = code, message = message;
        end if;
      end $$;

      create table aq.nodes (
        id text primary key,
        roles text[] not null,
        job_types text[] not null,
        started_at timestamptz not null default now(),
        heartbeat_at timestamptz not null default now(),
        expires_at timestamptz not null
      );

      create table aq.jobs (
        id bigint generated always as identity (cache 50) primary key,
        -- The assessment or the workflow instance, and what in that instance waits for the job.
        owner_id bigint not null,
        wait_id bigint,
        -- When it may be claimed: the end of its lease or back-off. Null while it is parked.
        available_at timestamptz,
        fence integer not null default 0,
        attempts_left integer not null,
        failures integer not null default 0,
        rescues integer not null default 0,
        solo_runs integer not null default 0,
        bulk boolean not null,
        queue text collate "C" not null,
        leased_by text,
        last_error text
      ) with (
        autovacuum_vacuum_scale_factor = 0,
        autovacuum_vacuum_threshold = 10000,
        vacuum_truncate = false
      );
      create index jobs_due on aq.jobs (queue, bulk, available_at);
      create index jobs_by_owner on aq.jobs (owner_id);
    `);
  }
}
