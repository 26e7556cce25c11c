import type { Cause } from '../auth/cause.js';
import { readyTopic, TOPICS } from '../database/topics.js';
import type { Transaction } from '../database/transaction.js';
import { numberOf } from '../entities/application-number.js';
import { NotificationKind } from '../entities/notification.js';
import { AssessmentStatus, AssessmentTrigger } from '../entities/student-assessment.js';
import { Refusal } from '../errors/errors.js';
import { nextEventId } from '../feed/streams.js';
import { groupBy } from '../values/group-by.js';
import { whyNotAssessable } from './assessable.js';
import { raiseHolds } from './holds.js';
import { notifying } from './notify.js';
import { clearProblems } from './problems.js';
import type { LockedApplication } from './statuses/lock-applications.js';
import {
  logApplicationEvents,
  movingApplications,
  noteMove,
} from './statuses/move-applications.js';
import { APPLICATION_MOVES } from './statuses/moves.js';

const AGAIN = 'so your application is being assessed again.';

/** Every reason to assess, with what the student is told, if anything. */
const OCCASIONS = {
  submission: [
    AssessmentTrigger.ORIGINAL_ASSESSMENT,
    'We have your application and will assess it.',
  ],
  importedAward: [AssessmentTrigger.IMPORTED, null],
  edit: [AssessmentTrigger.ORIGINAL_ASSESSMENT, `You changed your answers, ${AGAIN}`],
  appeal: [AssessmentTrigger.STUDENT_APPEAL, `Your appeal was approved, ${AGAIN}`],
  WITHDREW: [
    AssessmentTrigger.SCHOLASTIC_STANDING_CHANGE,
    `Your school reported that you withdrew, ${AGAIN}`,
  ],
  TRANSFERRED: [
    AssessmentTrigger.SCHOLASTIC_STANDING_CHANGE,
    `Your school reported that you transferred, ${AGAIN}`,
  ],
  COMPLETED_EARLY: [
    AssessmentTrigger.SCHOLASTIC_STANDING_CHANGE,
    `Your school reported that you completed your studies early, ${AGAIN}`,
  ],
  standingReversal: [
    AssessmentTrigger.SCHOLASTIC_STANDING_REVERSAL,
    `The ministry reversed your school's report on your standing, ${AGAIN}`,
  ],
  offeringChange: [
    AssessmentTrigger.OFFERING_CHANGE,
    `Your school changed the terms of your offering, ${AGAIN}`,
  ],
  ministryOrder: [
    AssessmentTrigger.MANUAL_REASSESSMENT,
    `The ministry ordered a reassessment, ${AGAIN}`,
  ],
  appealReversal: [
    AssessmentTrigger.MANUAL_REASSESSMENT,
    `The ministry reversed its approval of your appeal, ${AGAIN}`,
  ],
  newFacts: [AssessmentTrigger.MANUAL_REASSESSMENT, `The ministry has new information, ${AGAIN}`],
  sharedFacts: [
    AssessmentTrigger.RELATED_APPLICATION_CHANGED,
    'What was established for your application {cause} also applies to this one, so it is being assessed again.',
  ],
  sinUnderReview: [
    AssessmentTrigger.MANUAL_REASSESSMENT,
    'The ministry must check your SIN. Your application will then be assessed again, and you need do nothing.',
  ],
  merge: [AssessmentTrigger.MANUAL_REASSESSMENT, `The ministry has joined your sign-ins, ${AGAIN}`],
  earlierAward: [
    AssessmentTrigger.RELATED_APPLICATION_CHANGED,
    'The award of your application {cause} changed. Limits are shared across the year, so this application is being assessed again.',
  ],
} as const;

export type Occasion = keyof typeof OCCASIONS;

export interface CreationCause extends Omit<Cause, 'actor'> {
  /** Null for submissions, where each application's own student is the actor. */
  actor: string | null;
  batchId?: number;
  /** Whether the assessments are bulk work, which gives way to students. By default a batch's are. */
  bulk?: boolean;
  /** Maps each application to the one whose award or facts caused its new assessment. */
  causedBy?: Map<number, number>;
  /** Maps each application to the first of the unfinished assessments that its new one replaces. */
  replaces?: Map<number, number>;
}

/** SQL for a JSON object that has one entry if the condition is true, and is otherwise empty. */
function entryIf(condition: string, name: string, value: string): string {
  return `case when ${condition} then jsonb_build_object('${name}', ${value}) else '{}' end`;
}

const CREATE = `
  with pointed as (
    update aq.applications
    set assessment_count = assessment_count + 1,
        current_assessment_id = nextval('aq.student_assessments_id_seq'),
        current_was_cancelled = false,
        offered_assessment_id = coalesce(
          (select id from aq.student_assessments
           where id = applications.current_assessment_id and result is not null),
          offered_assessment_id),
        was_accepted = case application_status
          when 'Enrolment' then true when 'Assessment' then false else was_accepted end,
        ${movingApplications('reopen')}
    where id = any($ids)
    returning id, student, current_assessment_id, assessment_count, offering_id, standing, facts_revision,
              (answers || appealed_answers) - dropped_answers as data, clock_timestamp() as at
  ), placed as (
    -- Assessments end in order, so the newest that is not cancelled tells whether any is unfinished.
    select *, coalesce((select student_assessment_status = '${AssessmentStatus.COMPLETED}' from aq.student_assessments
                        where application_id = pointed.id and student_assessment_status <> $cancelled
                        order by sequence desc limit 1), true) as ready
    from pointed
  ), created as (
    insert into aq.student_assessments
      (id, application_id, sequence, trigger, batch_id, bulk, caused_by_application_id, replaces_from, ready, inputs,
       created_on, student_assessment_status_updated_on)
    overriding system value
    select current_assessment_id, id, assessment_count, $trigger, $batchId::bigint, $bulk,
           ($causeIds::bigint[])[array_position($ids, id)], ($replacedIds::bigint[])[array_position($ids, id)],
           ready,
           jsonb_build_object('data', data, 'standing', standing, 'offering', (
             select jsonb_build_object(
               'id', id, 'name', name, 'locationCode', location_code, 'programYear', program_year,
               'studyStartDate', study_start_date, 'studyEndDate', study_end_date,
               'tuitionCents', tuition_cents)
               || ${entryIf('offerings.data is not null', 'data', 'offerings.data')}
             from aq.offerings where id = placed.offering_id
           )) || ${entryIf('facts_revision > 0', 'factsRevision', 'facts_revision')},
           at, at
    from placed
  ), logged as (
    insert into aq.assessment_events (id, application_id, assessment_id, at, to_status, actor, reason, node)
    select ${nextEventId('assessment_events')}, id, current_assessment_id, at, '${AssessmentStatus.CREATED}',
           coalesce($actor, student), $reason, $node
    from pointed
  ), reopened as (
    ${logApplicationEvents('unnest($reopenedIds::bigint[]) as application_id', `'${APPLICATION_MOVES.reopen.to}'`, '$actor')}
  ), notified as (
    ${notifying(
      `(select id as application_id, current_assessment_id as assessment_id, student from pointed) as new
       where coalesce($message::text, ($messages::text[])[1]) is not null`,
      `'${NotificationKind.ASSESSMENT_BECAME_CURRENT}'`,
      'coalesce($message, ($messages::text[])[array_position($ids, application_id)])',
    )}
  )
  select current_assessment_id as id, id as application_id, ready from placed`;

/** How many assessments one transaction has created for batches. */
export class CreatedForBatches {
  count = 0;
}

interface Created {
  id: number;
  applicationId: number;
  ready: boolean;
}

/**
 * The one function that creates assessments: one for each application. It refuses an application that
 * is erased or cancelled. The new id is left in each application's `currentAssessmentId`.
 */
export async function createAssessments(
  tx: Transaction,
  applications: LockedApplication[],
  occasion: Occasion,
  {
    actor,
    reason = null,
    batchId,
    bulk = batchId !== undefined,
    causedBy,
    replaces,
  }: CreationCause,
): Promise<void> {
  if (applications.length === 0) return;
  const obstacle = applications.map(whyNotAssessable).find(Boolean);
  if (obstacle) throw new Refusal('INVALID_STATE', obstacle);
  const [trigger, message] = OCCASIONS[occasion];
  const ids = applications.map(({ id }) => id);
  if (batchId !== undefined) tx.own(CreatedForBatches).count += ids.length;
  const causes = causedBy ? ids.map((id) => causedBy.get(id) ?? null) : null;
  const messages = causes?.map((id) => message?.replace('{cause}', numberOf(id ?? 0)) ?? null);
  // A cancelled current assessment may have a problem that asks for this reassessment.
  const previousIds = applications.map(({ currentAssessmentId }) => currentAssessmentId);
  if (actor !== null) clearProblems(tx, previousIds, actor, AssessmentStatus.CANCELLED);
  const reopenedIds = noteMove('reopen', applications);
  const created = await tx.query<Created>(CREATE, {
    ids,
    trigger,
    batchId: batchId ?? null,
    bulk,
    actor,
    reason,
    node: tx.node,
    cancelled: AssessmentStatus.CANCELLED,
    causeIds: causes,
    reopenedIds,
    replacedIds: replaces ? ids.map((id) => replaces.get(id) ?? null) : null,
    // All the students get the same message, unless it names the application that was the cause.
    message: messages ? null : message,
    messages: messages ?? null,
  });
  const newIds = new Map(created.map(({ applicationId, id }) => [applicationId, id]));
  for (const application of applications) {
    application.currentAssessmentId = newIds.get(application.id) ?? 0;
  }
  for (const [by, held] of groupBy(
    applications.filter(({ isHeld }) => isHeld),
    ({ student }) => actor ?? student,
  ))
    await raiseHolds(tx, held, by);
  tx.wake(TOPICS.feedSoon);
  if (created.some(({ ready }) => ready)) tx.wake(readyTopic(bulk));
}

/**
 * Like `createAssessments`, for a caller that does not need the new ids. Unless an application is held, it
 * returns without waiting, so the write shares the commit's round trip.
 */
export const createAssessmentsWithCommit: typeof createAssessments = async (
  tx,
  applications,
  ...why
) => {
  const creating = createAssessments(tx, applications, ...why);
  // A held application's new assessment must be given its problem, and that write needs the new id.
  if (applications.some(({ isHeld }) => isHeld)) await creating;
  else tx.after(creating);
};
