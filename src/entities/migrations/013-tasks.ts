import { Migration } from '@mikro-orm/migrations';

export class Tasks extends Migration {
  override up(): void {
    this.addSql(`
      alter table aq.workflow_definitions
        drop constraint workflow_definitions_kind_check,
        add constraint definition_kind check (kind in ('process', 'decision', 'form'));

      -- Named by a digest of the text, so that a form is stored once for all its tasks.
      create table aq.task_forms (id text primary key, schema json not null);

      create table aq.tasks (
        id bigint generated always as identity primary key,
        engine_key text not null unique,
        assessment_id bigint not null,
        application_id bigint not null,
        student text collate "C" not null,
        location_code text collate "C" not null,
        audience text not null check (audience in ('student', 'institution', 'ministry')),
        element_id text not null,
        name text not null,
        form_id text,
        variables json not null,
        candidate_groups text[] not null,
        assignee text,
        priority integer not null,
        due_on timestamptz,
        follow_up_on timestamptz,
        opened_on timestamptz not null default clock_timestamp(),
        closed_on timestamptz,
        answered_by text,
        answer json,
        -- An inbox's two orders, each as one number that a page can begin after: by priority and
        -- then age, and by the minute at which a task is due.
        rank bigint not null generated always as ((100 - priority)::bigint << 40 | id) stored,
        due_rank bigint generated always as (
          floor(extract(epoch from due_on - timestamptz 'epoch') / 60)::bigint * 134217728
            + id % 134217728
        ) stored
      );
      create index tasks_by_application on aq.tasks (application_id);
      create index open_tasks_by_assessment on aq.tasks (assessment_id) where closed_on is null;
      create index open_tasks_by_audience on aq.tasks (audience, rank) where closed_on is null;
      create index open_tasks_by_due_date on aq.tasks (audience, due_rank)
        where closed_on is null and due_rank is not null;
      create index open_tasks_by_student on aq.tasks (student, rank)
        where closed_on is null and audience = 'student';
      create index open_tasks_by_location on aq.tasks (location_code, rank)
        where closed_on is null and audience = 'institution';
      create index open_tasks_by_assignee on aq.tasks (assignee, rank)
        where closed_on is null and assignee is not null;
      create index open_tasks_by_element on aq.tasks (element_id) where closed_on is null;

      create table aq.task_events (
        id bigint primary key,
        application_id bigint not null,
        task_id bigint not null,
        audience text not null,
        change text not null
      );
      create index task_events_by_application on aq.task_events (application_id);

      create table aq.workflow_waits (
        assessment_id bigint not null,
        instance_key text not null,
        wait_key text not null,
        kind text not null,
        element_id text not null,
        name text,
        correlation_key text,
        due_on timestamptz,
        since timestamptz not null default clock_timestamp(),
        primary key (assessment_id, instance_key, wait_key)
      );
      create index workflow_waits_by_element on aq.workflow_waits (element_id);

      -- Instances that wait already. jsonb takes neither a NUL nor half of a surrogate pair.
      insert into aq.workflow_waits
      select business_id, workflow_instance_key, wait ->> 'id', wait ->> 'kind', wait ->> 'elementId',
             coalesce(wait ->> 'name', wait ->> 'type'), wait ->> 'correlationKey',
             to_timestamp((wait ->> 'dueAt')::float8 / 1000), updated_at
      from aq.workflow_instances
      join aq.student_assessments as assessment on assessment.id = business_id
        and student_assessment_status = 'In progress'
        and workflow_instance_key = (workflow_instances.id << 32)::text,
      jsonb_path_query(
        regexp_replace(document, '\\\\u(0000|d[89a-f][0-9a-f]{2})', '\\\\ufffd', 'g')::jsonb,
        '$.state.scopes[*].waits[*]'
      ) as wait
      where workflow_instances.status = 'active'
        and wait ->> 'kind' <> 'incident' and wait ->> 'processScopeId' <> '0';

      create view aq.assessment_waits as
      select assessment_id, wait_key, kind, element_id, name, correlation_key, due_on, since,
             null as audience
      from aq.workflow_waits
      union all
      select assessment_id, engine_key, 'task', element_id, name, null, due_on, opened_on, audience
      from aq.tasks where closed_on is null;
    `);
  }
}
