import { REMOVE_MAIL } from '../../jobs/mail-jobs.js';

const THEIRS = 'application_id = any($1)';
const THEIR_ASSESSMENTS = `array(select id from aq.student_assessments where ${THEIRS})`;
const STAND_IN = '(select student from aq.applications where id = application_id)';

/** SQL for a column that may hold the student's subject, or a staff member's, which stays. */
function withoutSubject(column: string): string {
  return `${column} = case when ${column} = $2 then ${STAND_IN} else ${column} end`;
}

/**
 * A message belongs to no application, so it is found by what it holds. `$1` is the applications' ids,
 * and `$2` the texts that can mean only this student. An answer or an assessment's id may be someone
 * else's key too, so a message with such a key stays while it still waits to be delivered.
 */
export const ERASE_MESSAGES = `
  delete from aq.messages
  where correlation_key = any($2)
     or exists (select from unnest($2::text[]) as name where strpos(variables, to_json(name)::text) > 0)
     or (delivered_to <> '{}' or expires_at <= now()) and correlation_key in (
       select unnest(array[id::text, value #>> '{}'])
       from aq.student_assessments left join jsonb_path_query(
         jsonb_build_array(inputs -> 'data', loaded_inputs -> 'facts'), 'strict $.** ? (@.type() == "string")'
       ) as value on true
       where ${THEIRS}
     )`;

function namesThem(column: string): string {
  return `exists (select from unnest($1::text[]) as name where strpos(lower(${column}), lower(name)) > 0)`;
}

/** Free text about no single application goes if it holds one of the student's names, which are `$1`. */
export const ERASE_MENTIONS = [
  `update aq.batches set note = null where ${namesThem('note')}`,
  `update aq.batches set file_name = null where ${namesThem('file_name')}`,
  `update aq.audit_entries set note = null where application_id is null and ${namesThem('note')}`,
];

/** In order. `$1` is the applications' ids, and `$2` the student's subject. */
export const ERASURES = [
  // Each application gets a stand-in of its own, so that nothing ties them together any more.
  `update aq.applications
   set student = 'erased-' || gen_random_uuid(), erased_on = now(), student_number = null, same_sin_as = null,
       answers = '{}', appealed_answers = '{}', dropped_answers = '{}', facts = '{}'
   where id = any($1)`,

  // The record of award changes reads its awards from these rows, so it stays in step with them.
  `update aq.student_assessments
   set inputs = inputs || '{"data": {}}', loaded_inputs = null, journal = null, caused_by_application_id = null,
       problem_since = null, problem_message = null, problem_step = null, traceparent = null,
       result = result - array(
         select jsonb_object_keys(result)
         except select unnest(school_fields) from aq.policies
         where program_year = inputs #>> '{offering,programYear}')
   where ${THEIRS}`,

  `update aq.appeals
   set data = '{}', reason = '', note = null, decision_reason = null, retired_answers = '[]',
       status = case status when 'Pending' then 'Closed' else status end,
       decided_on = coalesce(decided_on, now()), ${withoutSubject('decided_by')}
   where ${THEIRS}`,

  `update aq.tasks
   set student = ${STAND_IN}, variables = '{}', answer = null, candidate_groups = '{}', assignee = null,
       ${withoutSubject('answered_by')}
   where ${THEIRS}`,

  // A trace begins in the caller's own system, where it may name the student.
  `update aq.award_changes set traceparent = null where traceparent is not null and ${THEIRS}`,
  `update aq.scholastic_standings set note = null, ${withoutSubject('reported_by')} where ${THEIRS}`,
  `update aq.assessment_events set reason = null, ${withoutSubject('actor')} where ${THEIRS}`,
  `update aq.application_events set ${withoutSubject('actor')} where ${THEIRS}`,
  // A filter that chose assessments may quote a problem's message.
  `update aq.audit_entries
   set note = null, target = case when target not like '{%' then target end, ${withoutSubject('actor')}
   where ${THEIRS}`,
  // A school may name a file after a student in it, in any spelling.
  `update aq.batches set file_name = null
   where file_name is not null and id in (select batch_id from aq.batch_items where ${THEIRS})`,
  `update aq.policy_previews set after_student = '' where after_student = $2`,

  `delete from aq.workflow_instances where business_id = any(${THEIR_ASSESSMENTS})`,
  `delete from aq.workflow_waits where assessment_id = any(${THEIR_ASSESSMENTS})`,
  `delete from aq.camunda_answers where key = any(array(select engine_key from aq.tasks where ${THEIRS}))`,
  `delete from aq.camunda_troubles
   where instance_key = any(array(select workflow_instance_key from aq.student_assessments where ${THEIRS}))`,
  `delete from aq.preview_items
   where preview_id = any(array(select id from aq.policy_previews)) and ${THEIRS}`,
  `delete from aq.sins where ${THEIRS}`,
  REMOVE_MAIL,
  'delete from aq.notifications where student = $2',
  'delete from aq.student_years where student = $2',
  'delete from aq.idempotency_keys where subject = $2',
  'delete from aq.students where subject = $2',
];
