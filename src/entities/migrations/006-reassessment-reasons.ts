import { Migration } from '@mikro-orm/migrations';

export class ReassessmentReasons extends Migration {
  override up(): void {
    this.addSql(`
      create table aq.appeals (
        id bigint generated always as identity primary key,
        application_id bigint not null references aq.applications,
        status text not null default 'Pending'
          check (status in ('Pending', 'Approved', 'Declined', 'Closed', 'Retired')),
        data jsonb not null,
        reason text not null,
        requested_on timestamptz not null default now(),
        decided_on timestamptz,
        note text,
        assessment_id bigint references aq.student_assessments,
        -- The answers that the student has edited since the approval.
        retired_answers jsonb not null default '[]'
      );
      create index appeals_by_application on aq.appeals (application_id);
      create index appeals_by_status on aq.appeals (status, id);

      create table aq.scholastic_standings (
        id bigint generated always as identity primary key,
        application_id bigint not null references aq.applications,
        kind text not null
          check (kind in ('WITHDREW', 'TRANSFERRED', 'COMPLETED_EARLY', 'DID_NOT_COMPLETE')),
        end_date date check ((end_date is null) = (kind = 'DID_NOT_COMPLETE')),
        reported_by text not null,
        reported_on timestamptz not null default now(),
        reversed_on timestamptz,
        note text
      );
      create index standings_by_application on aq.scholastic_standings (application_id);
      create unique index one_standing_in_force on aq.scholastic_standings (application_id)
        where reversed_on is null;

      create table aq.offering_changes (
        id bigint generated always as identity primary key,
        offering_id bigint not null references aq.offerings,
        location_code text not null,
        status text not null default 'Pending' check (status in ('Pending', 'Approved', 'Declined')),
        name text not null,
        study_start_date date not null,
        study_end_date date not null check (study_end_date >= study_start_date),
        tuition_cents integer not null check (tuition_cents >= 0),
        reason text not null,
        requested_on timestamptz not null default now(),
        decided_on timestamptz,
        note text,
        batch_id bigint references aq.batches
      );
      create unique index one_pending_change on aq.offering_changes (offering_id)
        where status = 'Pending';
      create index offering_changes_by_location on aq.offering_changes (location_code, id);

      -- For a school's upload, the locations that its uploader acted for.
      alter table aq.batches add column locations text[];
    `);
  }
}
