import { Migration } from '@mikro-orm/migrations';

export class Delivery extends Migration {
  override up(): void {
    this.addSql(`
      -- A stream of the feed. The awards themselves are the results of the two assessments.
      create table aq.award_changes (
        id bigint primary key,
        application_id bigint not null,
        before_id bigint,
        after_id bigint,
        at timestamptz not null default clock_timestamp(),
        application_status aq.application_status not null,
        kind text not null
      );

      -- What has happened so far. The two logs take their ids from one series, and an application's
      -- events are numbered under its lock, so the ids give their order.
      create temporary table past on commit drop as
      with event as (
        select id, application_id, at, null::bigint as completed, change as status
        from aq.application_events where change = any(enum_range(null::aq.application_status)::text[])
        union all
        select id, application_id, at, case when to_status = 'Completed' then assessment_id end, null
        from aq.assessment_events where to_status in ('Completed', 'Cancelled')
      ), placed as (
        select *, max(completed) over earlier as before_id,
               (array_agg(status) filter (where status is not null) over earlier) as statuses,
               lead(status) over (partition by application_id order by id) as next_status
        from event
        window earlier as (partition by application_id order by id rows between unbounded preceding and 1 preceding)
      ), known as (
        select *, statuses[cardinality(statuses)] as status_before from placed
      )
      select id, application_id, before_id, at,
             case when status = 'Cancelled' then null else coalesce(completed, before_id) end as after_id,
             coalesce(
               status,
               case when status_before = 'In progress' and next_status in ('Assessment', 'Enrolment')
                    then next_status end,
               status_before, 'In progress'
             )::aq.application_status as status,
             case status when 'Enrolment' then 'ACCEPTED' when 'Completed' then 'CONFIRMED' else 'CHANGED' end as kind
      from known
      where completed is not null and status_before is distinct from 'Cancelled'
              and (select result from aq.student_assessments where id = completed)
                  is distinct from (select result from aq.student_assessments where id = before_id)
         or status = 'Cancelled' and before_id is not null
         or status = 'Enrolment' and status_before = 'Assessment'
         or status = 'Completed';

      with numbered as (select *, row_number() over (order by id) - 1 as place from past),
      entries as materialized (
        select share, aq.open_feed_entry('award_changes') as first_id
        from generate_series(0, (select max(place) / 500 from numbered)) as share
      )
      insert into aq.award_changes
      select first_id + place % 500 + 1, application_id, before_id, after_id, at, status, kind
      from numbered join entries on share = place / 500;

      -- A channel has a row once it has been switched on.
      create table aq.deliveries (
        channel text primary key,
        -- It has dealt with the feed up to here.
        position bigint not null,
        event_id bigint not null,
        -- The last event of a request that may have arrived, so that a repeat is the same request.
        pinned_id bigint,
        holder text,
        held_until timestamptz not null default '-infinity',
        delivered_on timestamptz,
        failing_since timestamptz,
        last_error text
      );

      create table aq.news (
        id bigint primary key,
        kind text not null,
        about_id bigint,
        location_code text collate "C",
        at timestamptz not null default clock_timestamp()
      );

      create table aq.students (subject text collate "C" primary key, name text, email text);

      -- One e-mail to be sent about an application, for all its notifications up to the one named.
      create table aq.unsent_mail (
        application_id bigint primary key,
        notification_id bigint not null,
        since timestamptz not null,
        due_on timestamptz not null,
        failures integer not null default 0
      );
      create index unsent_mail_by_due_date on aq.unsent_mail (due_on);
    `);
  }
}
