import { Migration } from '@mikro-orm/migrations';

export class History extends Migration {
  override up(): void {
    this.addSql(`
      alter table aq.audit_entries add column application_id bigint;
      update aq.audit_entries set application_id = case split_part(target, ' ', 1)
        when 'application' then named.number - 1000000000
        when 'appeal' then (select application_id from aq.appeals where id = named.number)
        when 'standing' then (select application_id from aq.scholastic_standings where id = named.number)
        when 'assessment' then (select application_id from aq.student_assessments where id = named.number)
      end
      from (
        select id as entry_id, substring(target from '^[a-z]+ ([0-9]{1,18})$')::bigint as number
        from aq.audit_entries
        -- The targets of these are names that someone chose, which may look like any other.
        where action not in ('publishMessage', 'deployWorkflows')
      ) as named
      where id = named.entry_id and named.number is not null;
      update aq.audit_entries set application_id = (target::jsonb ->> 'applicationId')::bigint
      where action in ('retryAssessments', 'cancelAssessments');
      create index audit_by_application on aq.audit_entries (application_id, id)
        where application_id is not null;
      create index audit_by_actor on aq.audit_entries (actor, id);
      create index audit_by_action on aq.audit_entries (action, id);
      create index audit_by_time on aq.audit_entries (at);

      -- The reason is for the student or the school, whereas the note is for the ministry.
      alter table aq.appeals add column decided_by text, add column decision_reason text;
      update aq.appeals set decided_by = entry.actor from aq.audit_entries as entry
      where entry.action in ('approveAppeal', 'declineAppeal') and entry.target = 'appeal ' || appeals.id;

      alter table aq.offering_changes add column decided_by text, add column decision_reason text;
      update aq.offering_changes set decided_by = entry.actor from aq.audit_entries as entry
      where entry.action in ('approveOfferingChange', 'declineOfferingChange')
        and entry.target = 'offering change ' || offering_changes.id;

      -- Answers to questions that approved appeals have turned off. A policy is not given them.
      alter table aq.applications add column dropped_answers text[] not null default '{}';
    `);
  }
}
