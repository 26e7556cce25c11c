import { Migration } from '@mikro-orm/migrations';

export class Assessments extends Migration {
  override up(): void {
    this.addSql(`
      create type aq.assessment_status as enum (
        'Created', 'Queued', 'In progress', 'Completed',
        'Cancellation requested', 'Cancellation queued', 'Cancelled'
      );
      create type aq.application_status as enum (
        'Submitted', 'In progress', 'Assessment', 'Enrolment', 'Completed', 'Cancelled'
      );

      create table aq.policies (
        program_year text primary key,
        process_id text not null
      );
      insert into aq.policies values ('example', 'example-assessment');

      create table aq.offerings (
        id bigint generated always as identity primary key,
        name text not null,
        location_code text not null,
        program_year text not null,
        study_start_date date not null,
        study_end_date date not null check (study_end_date >= study_start_date),
        tuition_cents integer not null check (tuition_cents >= 0)
      );
      create index offerings_by_location on aq.offerings (location_code, id);

      create table aq.applications (
        id bigint generated always as identity (maxvalue 8999999999) primary key,
        offering_id bigint not null references aq.offerings,
        current_assessment_id bigint,
        current_processing_assessment_id bigint,
        submitted_on timestamptz not null default now(),
        application_status_updated_on timestamptz not null default now(),
        application_status aq.application_status not null default 'Submitted',
        -- The status, with those up to Assessment as one. Lists use this index, so that assessing
        -- an application changes no indexed column and its updates stay on their page.
        stage aq.application_status
          generated always as (greatest(application_status, 'Assessment')) stored,
        assessment_count integer not null default 0,
        student text collate "C" not null,
        location_code text collate "C" not null,
        sin text,
        answers jsonb not null,
        -- What approved appeals have replaced, and the standing that ended the studies early.
        appealed_answers jsonb not null default '{}',
        standing jsonb
      ) with (fillfactor = 33);
      create index applications_by_student on aq.applications (student, id);
      create index applications_by_location on aq.applications (location_code, id);
      create index applications_by_offering on aq.applications (offering_id, id);
      create index applications_by_stage on aq.applications (stage, id);

      create table aq.student_assessments (
        id bigint generated always as identity primary key,
        application_id bigint not null references aq.applications,
        created_on timestamptz not null default clock_timestamp(),
        student_assessment_status_updated_on timestamptz not null default clock_timestamp(),
        student_assessment_status aq.assessment_status not null default 'Created',
        sequence integer not null,
        -- Created, with no unfinished assessment before it: the scheduler reads only these.
        ready boolean not null check (not ready or student_assessment_status = 'Created'),
        bulk boolean not null,
        trigger text not null,
        batch_id bigint,
        inputs jsonb not null,
        workflow_instance_key text,
        result jsonb constraint result_when_completed
          check ((result is not null) = (student_assessment_status = 'Completed')),
        policy_process_id text,
        policy_version integer,
        problem_since timestamptz,
        problem_message text,
        problem_step text,
        retry_requested text check (retry_requested in ('resume', 'afresh')),
        -- Tells one request from the next, so that carrying out the first does not erase the second.
        retry_count integer,
        requeue_count integer,
        requeued_on timestamptz,
        unique (application_id, sequence)
      ) with (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 50000);
      create unique index one_running_assessment on aq.student_assessments (application_id)
        where student_assessment_status in ('Queued', 'In progress');
      create index assessments_ready on aq.student_assessments (bulk, created_on) where ready;
      create index assessments_by_status on aq.student_assessments (student_assessment_status, id)
        where student_assessment_status <> 'Completed';
      create index assessments_with_problem on aq.student_assessments (id)
        where problem_since is not null;
      create index assessments_to_retry on aq.student_assessments (id)
        where retry_requested is not null;
      create index assessments_without_policy_version on aq.student_assessments (id)
        where policy_process_id is not null and policy_version is null;

      create table aq.idempotency_keys (
        subject text not null,
        operation text not null,
        key text not null,
        fingerprint bytea not null,
        result_id bigint,
        primary key (subject, operation, key)
      );

      create table aq.batches (
        id bigint generated always as identity primary key,
        kind text not null,
        created_by text not null,
        created_on timestamptz not null default now(),
        note text,
        item_count integer not null,
        -- Items up to this position are settled: applied, unless they carry a reason.
        done_count integer not null default 0,
        skipped_count integer not null default 0,
        -- The ids of its assessments lie above the first and up to the second.
        assessments_after bigint not null,
        assessments_up_to bigint not null default 0,
        worked_on timestamptz not null default now(),
        finished_on timestamptz
      );
      create index batches_unfinished on aq.batches (worked_on) where finished_on is null;
      create index batches_by_creator on aq.batches (created_by, id);

      create table aq.batch_items (
        batch_id bigint not null,
        application_id bigint,
        position integer not null,
        -- The line of the file or the place in the list, and the number as it was given.
        line integer not null,
        number text,
        detail text,
        skip_reason text,
        primary key (batch_id, position)
      );
    `);
  }
}
