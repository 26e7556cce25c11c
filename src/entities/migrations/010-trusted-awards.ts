import { Migration } from '@mikro-orm/migrations';

export class TrustedAwards extends Migration {
  override up(): void {
    this.addSql(`
      -- json and not jsonb, which would reorder the questions of a form.
      alter table aq.policies
        add column answers_schema json,
        add column offering_schema json,
        add column school_fields text[] not null default '{totalCents}',
        add column reads_earlier_awards boolean not null default false;

      alter table aq.offerings add column data jsonb;
      alter table aq.offering_changes add column data jsonb;

      alter table aq.applications
        add column facts jsonb not null default '{}',
        -- How often the ministry has set facts.
        add column facts_revision integer not null default 0,
        -- The application of another sign-in with the same SIN, until the ministry releases this one.
        add column same_sin_as bigint,
        -- Where the application stood before the assessments that are now under way.
        add column offered_assessment_id bigint,
        add column was_accepted boolean not null default false,
        add column current_was_cancelled boolean not null default false,
        -- Above 0 only for duplicates that were stored before they were refused.
        add column duplicate_number integer not null default 0;

      update aq.applications set duplicate_number = ranked.number
      from (
        select id, row_number() over (partition by student, offering_id order by id) - 1 as number
        from aq.applications where stage <> 'Cancelled'
      ) as ranked
      where applications.id = ranked.id and ranked.number > 0;
      create unique index one_live_application
        on aq.applications (student, offering_id, duplicate_number) where stage <> 'Cancelled';
      create index duplicate_applications on aq.applications (id) where duplicate_number > 0;
      create index applications_by_sin on aq.applications (sin) where sin is not null;

      alter table aq.student_assessments
        -- The facts and earlier awards that its result was worked out from, if there were any.
        add column loaded_inputs jsonb,
        add column caused_by_application_id bigint;

      -- Its row is the lock on a student's awards in a year whose policy shares limits among them.
      create table aq.student_years (
        student text collate "C" not null,
        program_year text not null,
        -- The applications, in the order in which each first got a result.
        places bigint[] not null default '{}',
        primary key (student, program_year)
      );

      alter table aq.appeals
        add column reversed_on timestamptz,
        drop constraint appeals_status_check,
        add constraint appeals_status_check
          check (status in ('Pending', 'Approved', 'Declined', 'Closed', 'Retired', 'Reversed'));

      alter table aq.batches add column cancelled_on timestamptz;
    `);
  }
}
