import { Migration } from '@mikro-orm/migrations';

export class Releases extends Migration {
  override up(): void {
    this.addSql(`
      create table aq.camunda_definitions (
        kind text not null,
        id text not null,
        version integer not null,
        resource_id bigint not null,
        primary key (kind, id, version)
      );
      create index resources_by_checksum on aq.workflow_resources (checksum);

      -- The release in force. Results used to name their process's version, so a year's first
      -- release is numbered above all of those.
      alter table aq.policies add column version integer not null default 0;
      update aq.policies set version = used.version
      from (
        select program_year, max(policy_version) as version
        from aq.student_assessments
        join aq.applications on applications.id = application_id
        join aq.offerings on offerings.id = offering_id
        where policy_version is not null group by program_year
      ) as used
      where used.program_year = policies.program_year;

      create table aq.policy_releases (
        program_year text not null,
        version integer not null,
        created_on timestamptz not null default now(),
        created_by text not null,
        note text,
        changes jsonb not null,
        process_id text not null,
        models jsonb not null,
        answers_schema json,
        offering_schema json,
        school_fields text[] not null,
        primary key (program_year, version)
      );

      -- For each model that a year could run, the release that last brought in its text.
      create table aq.release_models (
        program_year text not null,
        resource_id bigint not null,
        release integer not null,
        primary key (program_year, resource_id)
      );

      -- JSON that only the service reads; text spares PostgreSQL the parsing.
      alter table aq.student_assessments add column journal text;
      do $$ begin
        alter table aq.student_assessments alter column journal set compression lz4;
        alter table aq.workflow_instances alter column document set compression lz4;
      exception when feature_not_supported then null;
      end $$;

      create table aq.policy_previews (
        id bigint generated always as identity primary key,
        program_year text not null,
        process_id text not null,
        models jsonb not null,
        reads_earlier_awards boolean not null,
        created_by text not null,
        created_on timestamptz not null default now(),
        finished_on timestamptz,
        cancelled_on timestamptz,
        failure text,
        award_count integer not null,
        changed_count integer not null default 0,
        unchanged_count integer not null default 0,
        undecided_count integer not null default 0,
        -- For each top-level number of the decided results, its sums before and after, as exact text.
        totals jsonb not null default '{}',
        -- The last application that it has been through, in the order of student and id.
        after_student text not null default '',
        after_application_id bigint not null default 0,
        batch_id bigint
      );

      create table aq.preview_items (
        preview_id bigint not null,
        application_id bigint not null,
        assessment_id bigint not null,
        outcome text not null,
        reason text,
        -- The top-level numbers of the result that stands, and of the new one if that differs.
        before jsonb not null,
        after jsonb,
        -- The facts and earlier awards that it was given, if not those of the assessment.
        loaded_inputs jsonb,
        primary key (preview_id, application_id)
      );

      alter table aq.jobs
        drop constraint job_kind,
        add constraint job_kind check (
          kind in ('assessment', 'preview') and wait_id is null or kind = 'instance' and wait_id is not null
        );
    `);
  }
}
