import { Migration } from '@mikro-orm/migrations';

export class OneRecord extends Migration {
  override up(): void {
    this.addSql(`
      -- The audit's entries keep their ids, since those are its cursors.
      alter table aq.audit_entries rename to records;
      alter table aq.records
        alter column at set default clock_timestamp(),
        alter column actor drop not null,
        alter column action drop not null,
        add column party text not null default 'MINISTRY',
        add column assessment_id bigint,
        add column kind text,
        add column reason text;
      alter table aq.records alter column party drop default;

      -- Most rows will be students' own, which the audit does not list.
      drop index aq.audit_by_application, aq.audit_by_actor, aq.audit_by_action, aq.audit_by_time;
      create index audit_in_order on aq.records (id) where action is not null;
      create index audit_by_actor on aq.records (actor, id) where action is not null;
      create index audit_by_action on aq.records (action, id) where action is not null;
      create index audit_by_time on aq.records (at) where action is not null;

      update aq.records set kind = known.kind
      from (values
        ('reverseAppeal', 'APPEAL_REVERSED'), ('reverseScholasticStanding', 'STANDING_REVERSED'),
        ('setFacts', 'FACTS_SET'), ('releaseApplication', 'RELEASED')
      ) as known (action, kind)
      where records.action = known.action and application_id is not null;

      -- The rest of each history was worked out from other tables whenever it was read.
      insert into aq.records (application_id, at, kind, party, actor, reason, note, assessment_id)
      select id, submitted_on, 'SUBMITTED', 'STUDENT', student::text collate "default",
             null::text, null::text, null::bigint
      from aq.applications

      -- The service also moves an application to Enrolment, when a result equals the one accepted.
      union all
      select application_id, at, case change when 'Enrolment' then 'ACCEPTED' else 'CONFIRMED' end,
             case change when 'Enrolment' then 'STUDENT' else 'SCHOOL' end, actor, null, null,
             (select max(id) from aq.student_assessments
              where application_id = event.application_id and result is not null
                and student_assessment_status_updated_on <= at)
      from (
        select *, lag(change) over (partition by application_id order by id) as before
        from aq.application_events
        where change in ('In progress', 'Assessment', 'Enrolment', 'Completed')
      ) as event
      where change = 'Completed' or (change = 'Enrolment' and before = 'Assessment')

      union all
      select event.application_id, event.at, 'CANCELLED',
             case event.actor when student then 'STUDENT' else 'MINISTRY' end, event.actor,
             (select message from aq.notifications
              where student = application.student and application_id = application.id
                and kind = 'APPLICATION_CANCELLED' order by id limit 1),
             audited.note, null
      from aq.application_events as event
      join aq.applications as application on application.id = event.application_id
      left join (
        select distinct on (application_id) application_id, note from aq.records
        where action = 'cancelApplication' order by application_id, id
      ) as audited using (application_id)
      where change = 'Cancelled'

      union all
      select application_id, requested_on, 'APPEALED', 'STUDENT', student::text collate "default", reason, null, null
      from aq.appeals join aq.applications on applications.id = application_id

      union all
      select application_id, decided_on,
             case status when 'Declined' then 'APPEAL_DECLINED' when 'Closed' then 'APPEAL_CLOSED'
               else 'APPEAL_APPROVED' end,
             case status when 'Closed' then 'SERVICE' else 'MINISTRY' end,
             decided_by, decision_reason, note, assessment_id
      from aq.appeals where decided_on is not null

      union all
      select application_id, reported_on,
             case kind when 'WITHDREW' then 'WITHDRAWN' else 'STANDING_REPORTED' end, 'SCHOOL', reported_by,
             case kind when 'WITHDREW' then 'Withdrew' when 'TRANSFERRED' then 'Transferred'
               when 'COMPLETED_EARLY' then 'Completed early' else 'Did not complete' end
               || coalesce(' on ' || to_char(end_date, 'YYYY-MM-DD'), '') || '.',
             null, null
      from aq.scholastic_standings

      union all
      select event.application_id, at, 'EDITED', 'STUDENT', actor, null, reason, assessment_id
      from aq.assessment_events as event join aq.student_assessments as assessment on assessment.id = assessment_id
      where from_status is null and sequence > 1 and trigger = 'ORIGINAL_ASSESSMENT'

      union all
      select application_id, closed_on, 'TASK_ANSWERED',
             case audience when 'institution' then 'SCHOOL' else upper(audience) end,
             answered_by, name, null, assessment_id
      from aq.tasks where answered_by is not null

      union all
      select id, erased_on, 'ERASED', 'MINISTRY', null, null, null, null
      from aq.applications where erased_on is not null;

      create index records_by_application on aq.records (application_id) where application_id is not null;

      create function aq.refuse_change() returns trigger language plpgsql as $$
      begin
        raise exception 'The record is append-only.';
      end $$;
      -- An erasure may still take a person's name out of the other columns.
      create trigger append_only
        before delete or update of id, at, party, application_id, assessment_id, kind, action on aq.records
        execute function aq.refuse_change();

      -- A message belongs to no application, so a read of one names the message.
      alter table aq.answer_reads alter column application_id drop not null, add column message_id bigint;
      create unique index one_read_of_message on aq.answer_reads (message_id, reader, period)
        where message_id is not null;

      -- The assessments that a message reached, by which an erasure knows whose it is.
      alter table aq.messages add column business_ids bigint[] not null default '{}';

      alter table aq.batches add column assessment_count integer not null default 0;
      update aq.batches set assessment_count = case kind
        when 'OFFERING_CHANGE' then (
          select count(*) from aq.student_assessments as assessment
          where assessment.id > assessments_after and assessment.id <= assessments_up_to and batch_id = batches.id)
        else done_count - skipped_count end;
    `);
  }
}
