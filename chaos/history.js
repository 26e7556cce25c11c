import { REVIEW_YEAR } from './reviews.js';
import { LIMITED_YEAR, NEXT_LIMITED_YEAR } from './student-years.js';

const asEnum = (column) => `upper(replace(${column}::text, ' ', '_'))`;

// The clients give one SIN under a sign-in and under the same with "-again". So the person is read from
// the subject, whatever the service has merged. A sign-in that never gave the SIN stands alone.
const LIMITED = `
  select application.id, (application.id + 1000000000)::text as number, student,
         case when sealed is null then student || ' alone' else replace(student, '-again', '') end as person,
         sealed is not null as "hasSin", program_year as "programYear",
         study_start_date::text as "firstDay", study_end_date::text as "lastDay"
  from aq.applications as application join aq.offerings on offerings.id = offering_id
  left join aq.student_sins using (student_id)
  where program_year in ('${LIMITED_YEAR}', '${NEXT_LIMITED_YEAR}')`;

// The two logs number their events apart, so the clock orders them. All servers here share one.
const HAPPENINGS = `
  select application.*, what, cents, given from (${LIMITED}) as application join (
    select event.application_id as id, at, 'RESULT' as what,
           (result ->> 'totalCents')::int as cents,
           (select coalesce(jsonb_agg(jsonb_build_object(
                     'number', award -> 'number', 'cents', award #> '{result,totalCents}')), '[]')
            from jsonb_array_elements(loaded_inputs -> 'earlierAwards') as award) as given
    from aq.assessment_events as event
    join aq.student_assessments as assessment on assessment.id = assessment_id
    where to_status = 'Completed'
    union all
    select application_id, at, ${asEnum('change')}, null, null from aq.application_events
  ) as happening using (id)
  order by at`;

// An assessment that had no task has one row too.
const TASKS = `
  select task.id, assessment.id as "assessmentId", ${asEnum('student_assessment_status')} as status,
         closed_on is null as "isOpen", (answer ->> 'cents')::int as cents,
         (result ->> 'totalCents')::int as "awardedCents",
         (select count(*)::int from aq.task_events as event
          where event.application_id = task.application_id and task_id = task.id
            and change in ('ANSWERED', 'WITHDRAWN')) as closings
  from aq.student_assessments as assessment
  join aq.applications on applications.id = assessment.application_id
  join aq.offerings on offerings.id = offering_id and program_year = '${REVIEW_YEAR}'
  left join aq.tasks as task on assessment_id = assessment.id`;

const AWARD_CHANGES = `
  select change.id, change.application_id as "applicationId", kind, result -> 'totalCents' as cents
  from aq.award_changes as change left join aq.student_assessments on student_assessments.id = after_id
  order by change.id`;

// From the assessments, standings and statuses, and not from the record of changes.
const AWARDS = `
  select id as "applicationId", (
    select result -> 'totalCents' from aq.student_assessments
    where application_id = applications.id and student_assessment_status = 'Completed'
      and application_status <> 'Cancelled'
    order by sequence desc limit 1
  ) as cents,
  (select kind from aq.scholastic_standings where application_id = applications.id and reversed_on is null) as standing,
  application_status = 'Cancelled' and exists (
    select from aq.application_events where application_id = applications.id and change::text = 'Completed'
  ) as "isVoided"
  from aq.applications`;

/** What PostgreSQL has stored, read with plain SQL and named as the API names it. */
export async function readHistory(postgres) {
  const assessments = await postgres.query(`
    select id, application_id as "applicationId", sequence, problem_message as problem,
           trigger, application_id in (select id from (${LIMITED}) as limited) as "isLimited",
           ${asEnum('student_assessment_status')} as status,
           (result ->> 'resourcesCents')::int as "resourcesCents",
           coalesce(instances, 0) as instances, coalesce(announced, 0) as announced,
           coalesce(awarded, 0) as awarded
    from aq.student_assessments
    left join (select business_id as id, count(*)::int as instances
               from aq.workflow_instances group by 1) as started using (id)
    left join (select assessment_id as id,
                      count(*) filter (where kind = 'ASSESSMENT_BECAME_CURRENT')::int as announced,
                      count(*) filter (where kind = 'ASSESSMENT_READY')::int as awarded
               from aq.notifications group by 1) as notified using (id)
    order by application_id, sequence`);
  // An application's events are numbered under its row lock, so their ids are in their true order.
  const events = await postgres.query(`
    select application_id as "applicationId", assessment_id as "assessmentId",
           ${asEnum('from_status')} as "from", ${asEnum('to_status')} as "to"
    from aq.assessment_events order by id`);
  return {
    assessments,
    events,
    happenings: await postgres.query(HAPPENINGS),
    tasks: await postgres.query(TASKS),
    awardChanges: await postgres.query(AWARD_CHANGES),
    awards: await postgres.query(AWARDS),
  };
}

/** The assessments, events and changes that the old primary has and its promoted standby does not. */
export async function readLost(old, promoted) {
  async function missing(table, columns) {
    // The lost tail is far shorter than this.
    const newest = `select id, ${columns} from aq.${table} order by id desc limit 50000`;
    const rows = await old.query(newest);
    const found = await promoted.query(`select id from aq.${table} where id >= $1`, [
      rows.at(-1)?.id ?? 0,
    ]);
    const kept = new Set(found.map(({ id }) => id));
    return rows.filter(({ id }) => !kept.has(id));
  }
  return {
    assessments: await missing(
      'student_assessments',
      'application_id as "applicationId", sequence, batch_id is not null as "isOfBatch"',
    ),
    taskChanges: await missing('task_events', 'task_id as "taskId"'),
    events: await missing(
      'assessment_events',
      `assessment_id as "assessmentId", ${asEnum('to_status')} as "to"`,
    ),
  };
}
