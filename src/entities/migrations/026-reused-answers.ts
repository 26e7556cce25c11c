import { Migration } from '@mikro-orm/migrations';

// "is true" keeps the planner from walking the index of all unfinished assessments.
const IS_REPLACING = `replaces_from is not null
  and (student_assessment_status not in ('Completed', 'Cancelled')) is true`;

export class ReusedAnswers extends Migration {
  override up(): void {
    this.addSql(`
      -- The task whose answer this one was given, so that nobody was asked.
      alter table aq.tasks add column reused_task_id bigint;

      -- For each unfinished assessment, those that it replaces. A retry afresh leaves behind all
      -- that came before it, so only what began after "since" may be used again.
      create view aq.replaced_runs as
      select successor.id as business_id, successor.application_id, replaced.id as replaced_id,
             replaced.workflow_instance_key as instance_key,
             (select coalesce(max(at), '-infinity') from aq.assessment_events
              where application_id = successor.application_id
                and from_status = 'In progress' and to_status = 'Queued') as since
      from aq.student_assessments as successor, lateral (
        select id, workflow_instance_key from aq.student_assessments
        where application_id = successor.application_id offset 0
      ) as replaced
      where ${IS_REPLACING} and replaced.id >= replaces_from and replaced.id < successor.id;

      create index assessments_replacing on aq.student_assessments (id) where ${IS_REPLACING};
    `);
  }
}
