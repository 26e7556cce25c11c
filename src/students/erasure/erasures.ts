import { HistoryKind } from '../../entities/action-record.js';
import { REMOVE_MAIL } from '../../jobs/mail-jobs.js';
import {
  THEIR_ASSESSMENTS,
  THEIR_IDS,
  THEIR_INSTANCES,
  THEIR_MESSAGES,
  THEIR_SUBJECTS,
  THEIR_TASKS,
  THEIRS,
} from '../data-subject.js';

const STAND_IN = '(select student from aq.applications where id = application_id)';

/** The service or a model writes the reasons of these kinds, so they contain nothing personal. */
const KINDS_WITH_FIXED_REASON = [
  HistoryKind.WITHDRAWN,
  HistoryKind.STANDING_REPORTED,
  HistoryKind.TASK_ANSWERED,
];

/** SQL that replaces the student's subject in a column with the stand-in. A staff member's subject stays. */
function withoutSubject(column: string): string {
  return `${column} = case when ${column} = ${THEIR_SUBJECTS} then ${STAND_IN} else ${column} end`;
}

/** These statements run in order, and take the parameters of `parametersOf`. */
export const ERASURES = [
  `delete from aq.messages where ${THEIR_MESSAGES}`,

  // Each application gets a stand-in of its own, so that nothing ties them together any more.
  `update aq.applications
   set student = 'erased-' || gen_random_uuid(), erased_on = now(), student_number = null,
       student_id = null, sign_ins = null, is_held = false, allowed_overlaps = null,
       answers = '{}', appealed_answers = '{}', dropped_answers = '{}', facts = '{}'
   where id = any($1)`,

  `update aq.student_assessments
   set inputs = inputs || '{"data": {}}', loaded_inputs = null, journal = null, caused_by_application_id = null,
       problem_since = null, problem_message = null, problem_step = null, traceparent = null
   where ${THEIRS}`,

  `update aq.appeals
   set data = '{}', reason = '', note = null, decision_reason = null, retired_answers = '[]',
       facts_change = null, ${withoutSubject('decided_by')}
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
  `update aq.records set note = null where student_id = ${THEIR_IDS}`,
  `update aq.students
   set erased_on = now(), sin_review = null, expected_name = null, facts = '{}', facts_set_at = '{}'
   where id = ${THEIR_IDS}`,

  `delete from aq.workflow_instances where business_id = any(${THEIR_ASSESSMENTS})`,
  `delete from aq.workflow_waits where assessment_id = any(${THEIR_ASSESSMENTS})`,
  `delete from aq.camunda_answers where key = any(${THEIR_TASKS})`,
  `delete from aq.camunda_troubles where instance_key = any(${THEIR_INSTANCES})`,
  `delete from aq.preview_items
   where preview_id = any(array(select id from aq.policy_previews)) and ${THEIRS}`,
  `delete from aq.sins where ${THEIRS}`,
  `delete from aq.student_number_keys where ${THEIRS}`,
  REMOVE_MAIL,
  `delete from aq.notifications where student = ${THEIR_SUBJECTS}`,
  `delete from aq.idempotency_keys where subject = ${THEIR_SUBJECTS}`,
  `delete from aq.student_years where student_id = ${THEIR_IDS}`,
  `delete from aq.student_sins where student_id = ${THEIR_IDS}`,
  `delete from aq.sign_ins where student_id = ${THEIR_IDS}`,
];
