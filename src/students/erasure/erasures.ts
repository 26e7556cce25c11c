import { HistoryKind } from '../../entities/action-record.js';
import { REMOVE_MAIL } from '../../jobs/mail-jobs.js';

const THEIRS = 'application_id = any($1)';
const THEIR_ASSESSMENTS = `array(select id from aq.student_assessments where ${THEIRS})`;
const STAND_IN = '(select student from aq.applications where id = application_id)';

/** The service or a model wrote the reasons of these, so they say nothing personal. */
const KINDS_WITH_FIXED_REASON = [
  HistoryKind.WITHDRAWN,
  HistoryKind.STANDING_REPORTED,
  HistoryKind.TASK_ANSWERED,
];

/** SQL for a column that may hold the student's subject, or a staff member's, which stays. */
function withoutSubject(column: string): string {
  return `${column} = case when ${column} = $2 then ${STAND_IN} else ${column} end`;
}

/**
 * A message belongs to no application. It is the student's if it reached one of their assessments, or if
 * it holds one of `$2`, the texts that can mean only them. An assessment's id may be someone else's key
 * too, so a message with such a key stays while it still waits to be delivered.
 */
export const ERASE_MESSAGES = `
  delete from aq.messages
  where business_ids && ${THEIR_ASSESSMENTS} or correlation_key = any($2)
     or exists (select from unnest($2::text[]) as name where strpos(variables, to_json(name)::text) > 0)
     or expires_at <= now() and correlation_key = any(${THEIR_ASSESSMENTS}::text[])`;

/** In order. `$1` is the applications' ids, and `$2` the student's subject. */
export const ERASURES = [
  // Each application gets a stand-in of its own, so that nothing ties them together any more.
  `update aq.applications
   set student = 'erased-' || gen_random_uuid(), erased_on = now(), student_number = null, same_sin_as = null,
       answers = '{}', appealed_answers = '{}', dropped_answers = '{}', facts = '{}'
   where id = any($1)`,

  `update aq.student_assessments
   set inputs = inputs || '{"data": {}}', loaded_inputs = null, journal = null, caused_by_application_id = null,
       problem_since = null, problem_message = null, problem_step = null, traceparent = null
   where ${THEIRS}`,

  `update aq.appeals
   set data = '{}', reason = '', note = null, decision_reason = null, retired_answers = '[]',
       ${withoutSubject('decided_by')}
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
  `update aq.records
   set note = null, target = case when target not like '{%' then target end, ${withoutSubject('actor')},
       reason = case when kind = any('{${KINDS_WITH_FIXED_REASON.join()}}') then reason end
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
